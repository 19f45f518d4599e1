"""`/learn`: a game's lessons, each a single move in a private panel.

As in a match, the buttons' ids hold the picks so far. A lesson is named there by its number.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit import describe, links
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, Row, in_rows, lines, option
from bot.chat.kit.move_text import reasons_text
from bot.chat.kit.slash import Command, game_argument
from bot.chat.learn import first_match
from bot.chat.learn.exercise import Exercise, Verbs
from bot.chat.play.verbs import picks_in
from bot.core.errors import Refusal
from bot.core.game import AnyGame
from bot.core.phrases import UserText
from bot.core.steps import Picks
from bot.core.teaching import Lesson
from bot.matches.learn import progress


@dataclass(frozen=True)
class _Page:
    """One lesson, as one person sees it."""

    ask: Ask
    game: AnyGame
    number: int

    @classmethod
    def at(cls, ask: Ask, game: str, number: str) -> "_Page":
        found = ask.store.games[game]
        if int(number) >= len(_course(found)):
            raise Refusal("unknown-button")
        return cls(ask, found, int(number))

    @property
    def lesson(self) -> Lesson[Any]:
        return _course(self.game)[self.number]

    @property
    def view(self) -> Any:
        return self.game.rules.view(self.lesson.state)

    @property
    def names(self) -> list[UserText]:
        learner, label = self.game.rules.to_move(self.view), self.ask.label
        return [
            UserText(label("lesson-learner" if seat == learner else "lesson-rival"))
            for seat in range(self.lesson.seats)
        ]

    @property
    def heading(self) -> str:
        count, title = len(_course(self.game)), self.lesson.title
        return self.ask.say("lesson-heading", title=title, number=self.number + 1, count=count)

    @property
    def exercise(self) -> Exercise:
        verbs, at = Verbs(_tap, _back, _pick, _judge), (self.game.name, self.number)
        return Exercise(self.ask, self.game, self.view, self.names, verbs, at)

    def ways_out(self) -> list[Button[View]]:
        label, at = self.ask.label, (self.game.name, self.number)
        return [_show.button(label("button-show-me"), *at), _skip.button(label("button-skip"), *at)]


def _course(game: AnyGame) -> Sequence[Lesson[Any]]:
    return game.teacher.lessons() if game.teacher else ()


async def _learn(ask: Ask, game: str | None = None) -> None:
    """Carry on from where the asker stopped."""
    if game is None:
        await _which_game(ask)
        return
    course = _course(ask.store.games[game])
    await _open(ask, game, await progress.first_open(ask.store, ask.user.id, game, course))


# One opens a private message from a public one, and the other redraws a private one.
learn = action("learn", Ack.PRIVATE)(_learn)
go_on = action("learn-on", Ack.UPDATE)(_learn)


async def _which_game(ask: Ask) -> None:
    games = [name for name, game in ask.store.games.items() if game.teacher]
    buttons = (
        go_on.button(ask.label(describe.title(game)), game, style=ButtonStyle.primary)
        for game in games
    )
    text = lines(ask.say("rules-which"), first_match.summaries(games, ask.say))
    await ask.reply(Message(text, in_rows(buttons)))


async def _open(ask: Ask, game: str, number: int) -> None:
    found = ask.store.games[game]
    if number < len(_course(found)):
        await _compose(_Page(ask, found, number), ())
    else:
        await _conclude(ask, found)


async def _compose(page: _Page, picks: Picks) -> None:
    task = lines(page.heading, page.ask.say(page.lesson.task))
    await page.exercise.show(picks, task, page.ways_out())


async def _go_to(ask: Ask, game: str, number: str, picks: str) -> None:
    await _compose(_Page.at(ask, game, number), picks_in(picks))


# Two verbs, since Back and a choice may lead to the same picks but not share an id.
_tap = action("lesson", Ack.UPDATE)(_go_to)
_back = action("lesson-back", Ack.UPDATE)(_go_to)


@action("lesson-pick", Ack.UPDATE)
async def _pick(ask: Ask, game: str, number: str, picks: str, _menu: str) -> None:
    await _go_to(ask, game, number, f"{picks},{ask.chosen[0]}")


@action("lesson-show", Ack.UPDATE)
async def _show(ask: Ask, game: str, number: str) -> None:
    page = _Page.at(ask, game, number)
    await _compose(page, page.game.composer.picks_for(page.view, page.lesson.answer))


@action("lesson-skip", Ack.UPDATE)
async def _skip(ask: Ask, game: str, number: str) -> None:
    await progress.note_done(ask.store, ask.user.id, game, _Page.at(ask, game, number).lesson)
    await _open(ask, game, int(number) + 1)


@action("lesson-open", Ack.UPDATE)
async def _next(ask: Ask, game: str, number: str = "") -> None:
    await _open(ask, game, int(number or ask.chosen[0]))


@action("lesson-play", Ack.UPDATE)
async def _judge(ask: Ask, game: str, number: str, picks: str) -> None:
    page = _Page.at(ask, game, number)
    lesson, rules, painter = page.lesson, page.game.rules, page.game.painter
    exercise = page.exercise
    move = exercise.move(picks_in(picks))
    after = rules.apply(lesson.state, move)
    feedback = lesson.judge(lesson.state, after)
    again, row = ask.label("button-try-again"), page.ways_out()
    if feedback.passed:
        await progress.note_done(ask.store, ask.user.id, game, lesson)
        onward = _next.button(
            ask.label("page-next"), game, page.number + 1, style=ButtonStyle.primary
        )
        row = [onward, _tap.button(again, *exercise.to())]
    else:
        row.insert(0, _tap.button(again, *exercise.to(), style=ButtonStyle.primary))
    text = lines(
        page.heading,
        ask.say("lesson-passed" if feedback.passed else "lesson-failed", why=feedback.why),
        reasons_text(page.game, page.view, move, page.names, ask.say),
    )
    picture = await exercise.draw(
        lambda scene: painter.panel(page.view, scene, picks_in(picks)),
        page.game.narrator.caption(rules.view(after), page.names),
    )
    await ask.reply(Message(text, [row], [picture]))


async def _conclude(ask: Ask, game: AnyGame) -> None:
    label = ask.label
    titles = [option(f"{n + 1}. {label(each.title)}", n) for n, each in enumerate(_course(game))]
    rows: list[Row] = [
        [first_match.button(label, game.name), links.how_to_play(label, game.name, "")],
        [_next.menu(label("lesson-repeat"), titles, game.name)],
    ]
    await ask.reply(Message(ask.say("lessons-done", game=describe.title(game.name)), rows))


def command(games: Collection[AnyGame]) -> Command:
    return Command("learn", _learn, [game_argument(game for game in games if game.teacher)])
