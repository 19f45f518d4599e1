"""A second chance at a reviewed position: Try again for one move, Play on for a practice match."""

from dataclasses import dataclass
from typing import Self

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, lines
from bot.chat.learn import review_pages as pages
from bot.chat.learn.exercise import Exercise
from bot.chat.learn.review_pages import PAGE, TRY, mistakes_in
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
        task = self.ask.say("retry-task", points=points(self.judgement.loss))
        return lines(self.heading, task) + "\n"

    async def answer(self) -> str:
        return self.judgement.best

    def way_out(self, style: ButtonStyle = ButtonStyle.secondary) -> Button[View]:
        page = mistakes_in(self.review).index(self.judgement)
        return PAGE.button(self.ask.label("button-to-review"), *self.at, page, style=style)

    async def judge(self, picks: Picks, move: str) -> None:
        ask, services, index = self.ask, self.ask.services, self.judgement.index
        if not await ask.acknowledge():
            return
        services.retries.spend(ask.user.id, ask.store.now())
        retry = await reviewer.judge_try(ask.store, services.thinker, self.review, index, move)
        await ask.reply(await (_accepted if retry.accepted else _refused)(self, move, retry))


_Mistake.declare(TRY.verb)


async def _accepted(mistake: _Mistake, move: str, retry: Retry) -> Message:
    ask, review, original = mistake.ask, mistake.review, mistake.judgement
    headings = (ask.label("review-played"), ask.label("retry-yours"))
    picture = await pages.side_by_side(ask, review, mistake.view, (original.played, move), headings)
    row = [
        mistake.way_out(ButtonStyle.primary),
        pages.play_on_button(ask, review, original.index),
    ]
    text = lines(mistake.heading, ask.say("retry-accepted", points=points(retry.gain)))
    return Message(text, [row], [picture])


async def _refused(mistake: _Mistake, move: str, retry: Retry) -> Message:
    ask, review, view = mistake.ask, mistake.review, mistake.view
    moves, loss = (move, mistake.judgement.best), points(retry.loss)
    if retry.gain > 0:
        verdict = Phrase("retry-closer", points=loss)
    else:
        verdict = Phrase("retry-worse" if retry.gain else "retry-same", points=loss)
    text = lines(
        mistake.heading, ask.say(verdict), ask.say(await pages.fault(review, view, *moves))
    )
    headings = (ask.label("retry-yours"), ask.label("review-better"))
    picture = await pages.side_by_side(ask, review, view, moves, headings)
    return Message(text, [mistake.after_miss()], [picture])


@action(pages.PLAY_ON, Ack.PRIVATE)
async def _play_on(ask: Ask, match_id: str, index: str) -> None:
    """Start a practice match from a reviewed position, in the asker's DMs."""
    table = (await pages.load(ask, match_id, index)).table
    position = before(table, int(index))
    await _practise(ask, table, position, position.to_move or 0)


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
