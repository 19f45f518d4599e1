"""A second chance at a reviewed position: Try again for one move, Play on for a practice match."""

from dataclasses import dataclass
from typing import Self

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, lines
from bot.chat.kit.move_panel import picks_in
from bot.chat.learn import review_pages as pages
from bot.chat.learn.exercise import Exercise
from bot.chat.learn.review_pages import PAGE, TRY, mistakes_in
from bot.core.analysis import Side
from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.core.position import Position
from bot.core.review import Judgement, Retry, points
from bot.core.steps import Draft, Picks
from bot.matches.learn import review_practice, reviewer
from bot.matches.learn.reviews import Review, before
from bot.matches.table import Table


@dataclass(frozen=True)
class _Mistake(Exercise):
    """The position before a costly move. A button names it by its match and the move's index."""

    review: Review
    judgement: Judgement
    heading: str

    @classmethod
    async def find(cls, ask: Ask, match_id: str, index: str) -> Self:
        review = await pages.load(ask, match_id, index)
        table, judgement = review.table, review.judgement(int(index))
        if judgement not in mistakes_in(review):
            raise Refusal("review-gone")
        position, names = before(table, judgement.index), describe.names(table, ask.label)
        at, heading = (match_id, index), ask.say("retry-heading", when=pages.when(position))
        return cls(ask, table.game, position.view, names, at, review, judgement, heading)

    def preface(self, draft: Draft) -> str:
        if draft.picks:
            return self.heading
        played = pages.in_words(self.review, self.view, self.judgement.played)
        task = self.ask.say("retry-task", points=points(self.judgement.loss), move=played)
        return lines(self.heading, task) + "\n"

    async def answer(self) -> str:
        return self.judgement.best

    def way_out(self, style: ButtonStyle = ButtonStyle.secondary) -> Button[View]:
        return PAGE.button(self.ask.label("button-to-review"), *self.at, self.page, style=style)

    @property
    def page(self) -> int:
        return mistakes_in(self.review).index(self.judgement)

    def side(self, picks: Picks = ()) -> Side:
        """The try that these picks make, or without any, the move that was played."""
        if picks:
            return Side(self.ask.label("retry-yours"), self.move(picks))
        return Side(self.ask.label("review-played"), self.judgement.played)

    async def judge(self, picks: Picks, move: str) -> None:
        ask, services, index = self.ask, self.ask.services, self.judgement.index
        if not await ask.acknowledge():
            return
        services.retries.spend(ask.user.id, ask.store.now())
        retry = await reviewer.judge_try(ask.store, services.thinker, self.review, index, move)
        await ask.reply(await (_accepted if retry.accepted else _refused)(self, picks, retry))


_Mistake.declare(TRY.verb)


async def _accepted(mistake: _Mistake, picks: Picks, retry: Retry) -> Message:
    ask, review, move = mistake.ask, mistake.review, mistake.move(picks)
    body = await pages.compared(
        ask, review, mistake.judgement.index, mistake.side(), mistake.side(picks)
    )
    clear = retry.gain > review.analyst.noise
    verdict = ask.say("retry-better" if clear else "retry-sound", points=points(retry.gain))
    row = [mistake.way_out(ButtonStyle.primary)]
    if before(review.table, mistake.judgement.index).after(move).to_move is not None:
        row.append(pages.play_on_button(ask, *mistake.to(picks)))
    return Message(lines(mistake.heading, verdict, body.text), [row], body.attachments)


async def _refused(mistake: _Mistake, picks: Picks, retry: Retry) -> Message:
    """The verdict on a miss, which leaves the better move still to be found."""
    ask, review, key = mistake.ask, mistake.review, "retry-same"
    if abs(retry.gain) > review.analyst.noise:
        key = "retry-closer" if retry.gain > 0 else "retry-worse"
    picture = await pages.side_by_side(
        ask, review, mistake.view, mistake.side(), mistake.side(picks)
    )
    row = [
        mistake.try_again(ButtonStyle.primary),
        pages.answer_button(ask, *mistake.to(picks)),
        mistake.way_out(),
    ]
    return Message(
        lines(mistake.heading, ask.say(key, points=points(retry.loss))), [row], [picture]
    )


@action(pages.ANSWER, Ack.UPDATE)
async def _answer(ask: Ask, match_id: str, index: str, picks: str = "") -> None:
    """Show the better move, beside the one that was played or else a second try."""
    mistake = await _Mistake.find(ask, match_id, index)
    if not picks:
        await ask.reply(await pages.page(ask, mistake.review, mistake.page, answered=True))
        return
    body = await pages.answer(ask, mistake.review, mistake.judgement, mistake.side(picks_in(picks)))
    row = [mistake.way_out(ButtonStyle.primary), pages.play_on_button(ask, *mistake.at)]
    await ask.reply(Message(lines(mistake.heading, body.text), [row], body.attachments))


@action(pages.PLAY_ON, Ack.PRIVATE)
async def _play_on(ask: Ask, match_id: str, index: str, picks: str = "") -> None:
    """Start a practice match in the asker's DMs, from a reviewed position or a try made in it."""
    review = await pages.load(ask, match_id, index)
    position = before(review.table, int(index))
    if picks:
        mistake = await _Mistake.find(ask, match_id, index)
        position = position.after(mistake.move(picks_in(picks)))
    if position.to_move is None:
        raise Refusal("panel-not-on-offer")
    await _practise(ask, review.table, position, review.player.seat)


@action("play-out", Ack.PRIVATE)
async def play_out(ask: Ask, match_id: str) -> None:
    """Let the last person at a table, who has won already, play on for fun."""
    table = await ask.store.look(match_id)
    if (seat := table.seat_of(ask.user.id)) is None:
        raise Refusal("not-a-player")
    await _practise(ask, table, table.position, seat.number)


async def _practise(ask: Ask, table: Table, position: Position, seat: int) -> None:
    store, user = ask.store, ask.user
    if not await ask.acknowledge():
        return
    await review_practice.check(store, user.id)
    title = ask.label("practice-title")
    match = review_practice.match_like(store, table, user.id, ask.language, title)
    text = ask.say(
        "practice-welcome",
        match=describe.match_name(table.match),
        when=pages.when(position),
        seats=len(table.seats),
    )
    async with places.in_askers_dm(ask, match, text, Refusal("practice-dms-closed")):
        await review_practice.start(store, match, user, table, position, seat)
    await ask.tell(Phrase("practice-begun", link=describe.link(match)))
