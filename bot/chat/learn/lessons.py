"""`/learn`: a game's lessons, each a single move. A button names one by its game and number."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit import describe
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, Row, in_rows, lines, option
from bot.chat.kit.move_panel import reasons_text
from bot.chat.kit.slash import Command, game_argument
from bot.chat.learn import first_match
from bot.chat.learn.exercise import Exercise
from bot.chat.play import verbs
from bot.core.errors import Refusal
from bot.core.game import AnyGame
from bot.core.phrases import UserText
from bot.core.steps import Draft, Picks
from bot.core.teaching import Feedback, Lesson
from bot.matches.learn import progress


@dataclass(frozen=True)
class LessonPage(Exercise):
    """One lesson, as one person sees it."""

    lesson: Lesson[Any]
    number: int

    @classmethod
    async def find(cls, ask: Ask, name: str, number: str) -> Self:
        game, at = ask.store.games[name], int(number)
        if at >= len(_course(game)):
            raise Refusal("unknown-button")
        lesson = _course(game)[at]
        view, names = game.rules.view(lesson.state), []
        for seat in range(len(game.rules.verdict(view).scores)):
            key = "lesson-learner" if seat == game.rules.to_move(view) else "lesson-rival"
            names.append(UserText(ask.label(key)))
        return cls(ask, game, view, names, (name, at), lesson, at)

    @property
    def heading(self) -> str:
        count, title = len(_course(self.game)), self.lesson.title
        return self.ask.say("lesson-heading", title=title, number=self.number + 1, count=count)

    def preface(self, draft: Draft) -> str:
        say, lesson = self.ask.say, self.lesson
        idea = say(lesson.idea) if draft.back is None else None
        return lines(self.heading, idea, say("lesson-task", task=lesson.task)) + "\n"

    async def message(self, draft: Draft) -> Message:
        """The panel and, until the first tap, the menu of lessons."""
        message = await super().message(draft)
        if draft.back is not None:
            return message
        return replace(message, rows=[*message.rows, _contents(self.ask, self.game)])

    def verdict(self, move: str, feedback: Feedback) -> str:
        """Whether a move passed and why, and what it scored."""
        say = self.ask.say
        return lines(
            self.heading,
            say("lesson-passed" if feedback.passed else "lesson-failed", why=feedback.why),
            reasons_text(self.game, self.view, move, self.names, say),
        )

    async def answer(self) -> str:
        return self.lesson.answer

    def way_out(self) -> Button[View]:
        return _skip.button(self.ask.label("button-skip"), *self.at)

    async def judge(self, picks: Picks, move: str) -> None:
        ask, game, lesson = self.ask, self.game, self.lesson
        after = game.rules.apply(lesson.state, move)
        feedback, row = lesson.judge(lesson.state, after), self.after_miss()
        if feedback.passed:
            await progress.note_done(ask.store, ask.user.id, game.name, lesson)
            onward = ask.label("page-next"), game.name, self.number + 1
            row = [_next.button(*onward, style=ButtonStyle.primary), self.try_again()]
        picture = await self.draw(
            lambda scene: game.painter.panel(self.view, scene, picks),
            game.narrator.caption(game.rules.view(after), self.names),
        )
        await ask.reply(Message(self.verdict(move, feedback), [row], [picture]))


LessonPage.declare("lesson")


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
    """Show a lesson or, after the last, the way to a first match."""
    found = ask.store.games[game]
    if number < len(_course(found)):
        await (await LessonPage.find(ask, game, str(number))).show()
    else:
        await _conclude(ask, found)


@action("lesson-skip", Ack.UPDATE)
async def _skip(ask: Ask, game: str, number: str) -> None:
    page = await LessonPage.find(ask, game, number)
    await progress.note_done(ask.store, ask.user.id, game, page.lesson)
    await _open(ask, game, int(number) + 1)


@action("lesson-open", Ack.UPDATE)
async def _next(ask: Ask, game: str, number: str = "") -> None:
    await _open(ask, game, int(number or ask.chosen[0]))


def _contents(ask: Ask, game: AnyGame) -> Row:
    """The menu that goes to any lesson."""
    label = ask.label
    titles = [option(f"{n + 1}. {label(each.title)}", n) for n, each in enumerate(_course(game))]
    return [_next.menu(label("lesson-menu"), titles, game.name)]


async def _conclude(ask: Ask, game: AnyGame) -> None:
    row = [first_match.button(ask.label, game.name), verbs.how_to_play(ask.label, game.name, "")]
    text = ask.say("lessons-done", game=describe.title(game.name))
    await ask.reply(Message(text, [row, _contents(ask, game)]))


def command(games: Collection[AnyGame]) -> Command:
    return Command("learn", _learn, [game_argument(game for game in games if game.teacher)])
