"""Try again: a costly move's position in the panel, and the opinion of another move there."""

from dataclasses import dataclass

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit import describe
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, lines
from bot.chat.learn import review_parts as parts
from bot.chat.learn.exercise import Exercise, Verbs
from bot.chat.learn.review_pages import mistakes_in
from bot.chat.learn.review_parts import PAGE, TRY, points
from bot.chat.play.verbs import picks_in
from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.core.position import Position
from bot.core.review import Judgement, Retry
from bot.core.steps import Picks
from bot.matches.learn import reviewer
from bot.matches.learn.reviews import Review, before


@dataclass(frozen=True)
class _Mistake:
    ask: Ask
    review: Review
    judgement: Judgement
    position: Position

    @classmethod
    async def at(cls, ask: Ask, match_id: str, index: str) -> "_Mistake":
        review = await parts.load(ask, match_id, index)
        judgement = review.judgement(int(index))
        if judgement not in mistakes_in(review):
            raise Refusal("review-gone")
        return cls(ask, review, judgement, before(review.table, judgement.index))

    @property
    def exercise(self) -> Exercise:
        table, verbs = self.review.table, Verbs(TRY, _back, _pick, _confirm)
        names, at = describe.names(table, self.ask.label), (table.match.id, self.judgement.index)
        return Exercise(self.ask, table.game, self.position.view, names, verbs, at)

    @property
    def heading(self) -> str:
        return self.ask.say("retry-heading", when=parts.when(self.position))

    def to_review(self, style: ButtonStyle = ButtonStyle.secondary) -> Button[View]:
        label, page = self.ask.label("button-to-review"), mistakes_in(self.review).index
        return PAGE.button(label, *self.exercise.at, page(self.judgement), style=style)

    def ways_out(self) -> list[Button[View]]:
        return [_show.button(self.ask.label("button-show-me"), *self.exercise.at), self.to_review()]

    async def compose(self, picks: Picks) -> None:
        task = self.ask.say("retry-task", points=points(self.judgement.loss))
        await self.exercise.show(picks, lines(self.heading, task), self.ways_out())


async def _go_to(ask: Ask, match_id: str, index: str, picks: str) -> None:
    await (await _Mistake.at(ask, match_id, index)).compose(picks_in(picks))


_tap = action(TRY, Ack.UPDATE)(_go_to)
_back = action("try-back", Ack.UPDATE)(_go_to)


@action("try-pick", Ack.UPDATE)
async def _pick(ask: Ask, match_id: str, index: str, picks: str, _menu: str) -> None:
    await _go_to(ask, match_id, index, f"{picks},{ask.chosen[0]}")


@action("try-show", Ack.UPDATE)
async def _show(ask: Ask, match_id: str, index: str) -> None:
    mistake = await _Mistake.at(ask, match_id, index)
    composer, view = mistake.position.game.composer, mistake.position.view
    await mistake.compose(composer.picks_for(view, mistake.judgement.best))


@action("try-play", Ack.UPDATE)
async def _confirm(ask: Ask, match_id: str, index: str, picks: str) -> None:
    mistake, services = await _Mistake.at(ask, match_id, index), ask.services
    move = mistake.exercise.move(picks_in(picks))
    if not await ask.acknowledge():
        return
    services.retries.spend(ask.user.id, ask.store.now())
    retry = await reviewer.judge_retry(
        ask.store, services.thinker, mistake.review, int(index), move
    )
    await ask.reply(await (_accepted if retry.accepted else _refused)(mistake, move, retry))


async def _accepted(mistake: _Mistake, move: str, retry: Retry) -> Message:
    ask, review, original = mistake.ask, mistake.review, mistake.judgement
    headings = (ask.label("review-played"), ask.label("retry-yours"))
    picture = await parts.side_by_side(
        ask, review, mistake.position.view, (original.played, move), headings
    )
    row = [
        mistake.to_review(ButtonStyle.primary),
        parts.play_on_button(ask, review, original.index),
    ]
    text = lines(mistake.heading, ask.say("retry-accepted", points=points(retry.gain)))
    return Message(text, [row], [picture])


async def _refused(mistake: _Mistake, move: str, retry: Retry) -> Message:
    ask, review, view = mistake.ask, mistake.review, mistake.position.view
    moves, loss = (move, mistake.judgement.best), points(retry.loss)
    if retry.gain > 0:
        verdict = Phrase("retry-closer", points=loss)
    else:
        verdict = Phrase("retry-worse" if retry.gain else "retry-same", points=loss)
    text = lines(
        mistake.heading, ask.say(verdict), ask.say(await parts.fault(review, view, *moves))
    )
    headings = (ask.label("retry-yours"), ask.label("review-better"))
    picture = await parts.side_by_side(ask, review, view, moves, headings)
    label, at = ask.label("button-try-again"), mistake.exercise.to()
    row = [TRY.button(label, *at, style=ButtonStyle.primary), *mistake.ways_out()]
    return Message(text, [row], [picture])
