"""`/puzzle`: the day's puzzle in the move panel.

A button names a position by its game, and by `day.moves`: the puzzle's day, and how many moves of
the asker's attempt lead to it.
"""

import logging
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self, TypeVar

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit import describe
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Attachment, Message, lines
from bot.chat.kit.slash import Command, game_argument
from bot.chat.kit.studio import Studio
from bot.chat.kit.text import relative
from bot.chat.learn.exercise import Exercise
from bot.chat.play import verbs
from bot.chat.scores import result_text, sharing
from bot.core.errors import Refusal
from bot.core.game import AnyGame
from bot.core.phrases import Phrase, Say, UserText
from bot.core.position import Position
from bot.core.puzzles import Puzzle, Reply
from bot.core.steps import Draft, Picks
from bot.matches.computer import puzzles as solving
from bot.matches.computer.thinker import WorkerFailed
from bot.matches.durations import day_of, end_of
from bot.matches.learn import puzzles
from bot.storage.puzzles import Attempt
from bot.words import Words

log = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass(frozen=True)
class _Page(Exercise):
    """A position in a puzzle, as one person sees it."""

    puzzle: Puzzle
    # As it was at this position.
    attempt: Attempt
    position: Position

    @classmethod
    async def find(cls, ask: Ask, name: str, place: str) -> Self:
        """The position that a button names or, given only a day, the one that the asker is at."""
        game, (day, _, moves) = ask.store.games[name], place.partition(".")
        if day not in puzzles.open_days(ask.store, game):
            raise Refusal("puzzle-closed")
        attempt = await puzzles.attempt(ask.store, ask.user.id, name, day)
        if moves and int(moves) > len(attempt.line):
            raise Refusal("puzzle-closed")
        attempt.line = attempt.line[: int(moves) if moves else None]
        puzzle = puzzles.puzzle_of(game, day)
        position, at = puzzle.start.after_all(attempt.line), (name, f"{day}.{len(attempt.line)}")
        names = _names(puzzle, ask.label)
        return cls(ask, game, position.view, names, at, puzzle, attempt, position)

    @property
    def is_todays(self) -> bool:
        return self.attempt.day == day_of(self.ask.store.now())

    @property
    def heading(self) -> str:
        return self.ask.say(title(self.puzzle, None if self.is_todays else self.attempt.day))

    def preface(self, draft: Draft) -> str:
        say, so_far = self.ask.say, []
        if self.attempt.line and draft.back is None:
            so_far = [say("puzzle-right"), *self._replies(self.position)]
        return lines(self.heading, *so_far, say(task(self.puzzle, len(self.attempt.line)))) + "\n"

    def controls(self, draft: Draft) -> list[Button[View]]:
        """Before the first tap, also the rules and the other games, for whoever knows neither."""
        if draft.back is not None or self.attempt.line:
            return super().controls(draft)
        rules = verbs.how_to_play(self.ask.label, self.game.name, "")
        return [*super().controls(draft), rules, *self._other_game()]

    def way_out(self, style: ButtonStyle = ButtonStyle.secondary) -> Button[View]:
        label = self.ask.label("button-next-puzzle")
        return _next.button(label, self.game.name, self.attempt.day, style=style)

    async def answer(self) -> str:
        ask = self.ask
        line = await self._worked(solving.best_line, self.position)
        await puzzles.note_shown(ask.store, self.attempt, ask.user, ask.guild_id)
        return line[0]

    async def judge(self, picks: Picks, move: str) -> None:
        ask, attempt = self.ask, self.attempt
        reply = await self._worked(solving.judge, self.position, move)
        noted = await puzzles.note_move(ask.store, attempt, ask.user, ask.guild_id, move, reply)
        if noted and reply.short:
            await ask.reply(await self._missed(reply))
        else:
            await _open(ask, attempt.game, attempt.day)

    async def _worked(self, work: Callable[..., Awaitable[T]], *arguments: object) -> T:
        """Have the worker solve something in this puzzle. Raises Refusal."""
        ask = self.ask
        ask.services.puzzle_moves.spend(ask.user.id, ask.store.now())
        try:
            return await work(ask.services.thinker, self.puzzle, *arguments)
        except WorkerFailed as error:
            log.warning("A puzzle's move could not be judged: %s", error)
            raise Refusal("puzzle-not-judged") from None

    async def _missed(self, reply: Reply) -> Message:
        say, best = self.ask.say, self.puzzle.best
        if len(self.names) == 1:
            cost = Phrase("puzzle-missed-score", reach=reply.reach, short=reply.short, best=best)
        else:
            result = "win" if reply.reach > 0 else "loss" if reply.reach else "level"
            cost = Phrase(
                "puzzle-missed-lead", result=result, by=abs(reply.reach), short=reply.short
            )
        lost = say(reply.chance_lost) if reply.chance_lost else None
        text = lines(self.heading, say(cost), *self._replies(reply.position), lost)
        return Message(text, [self.after_miss()], [await self._table(reply.position)])

    async def solved(self) -> Message:
        ask, attempt = self.ask, self.attempt
        row = [self.way_out(ButtonStyle.primary), *self._other_game()]
        if ask.guild_id is not None and not attempt.spoilt:
            label = ask.label("share-button")
            row.append(_share.button(label, attempt.game, attempt.day, emoji="📣"))
        done = Phrase("puzzle-solved", how=_how(attempt))
        worth = _streak(attempt) if attempt.streak else Phrase("puzzle-past")
        if attempt.spoilt:
            done, worth = Phrase("puzzle-finished"), Phrase(f"puzzle-{attempt.spoilt}")
        text = lines(
            self.heading,
            ask.say(done),
            *self._replies(self.position),
            ask.say("puzzle-proven", best=self.puzzle.best, seats=len(self.names)),
            ask.say(worth),
            ask.say("puzzle-tomorrow", when=relative(end_of(attempt.day))) * self.is_todays,
        )
        return Message(text, [row], [await self._table(self.position)])

    def _other_game(self) -> list[Button[View]]:
        """The button to today's puzzle of the next game, if there is another."""
        names = [game.name for game in puzzles.games_of(self.ask.store)]
        other = names[(names.index(self.game.name) + 1) % len(names)]
        label = self.ask.label("button-game-puzzle", game=describe.title(other))
        return [_go.button(label, other)] if other != self.game.name else []

    def _replies(self, position: Position) -> list[str]:
        """What the rival has played since the asker's last move."""
        movers, played = position.movers, self.game.narrator.played
        first = len(movers) - movers[::-1].index(self.puzzle.seat)
        start = self.puzzle.start
        after = start.through(position.moves[len(start.moves) :])
        return [
            self.ask.say(played(after[n + 1 - len(start.moves)].view, n, self.names[movers[n]]))
            for n in range(first, len(movers))
        ]

    async def _table(self, position: Position) -> Attachment:
        return await _drawn(self.ask.services.studio, position, self.names, self.ask.language)


_Page.declare("puzzle")


def title(puzzle: Puzzle, day: str | None = None) -> Phrase:
    """A puzzle's game and grade, as today's or as that of a day."""
    game, grade = describe.title(puzzle.start.game.name), Phrase("puzzle-grade", grade=puzzle.grade)
    if day is None:
        return Phrase("puzzle-of-today", game=game, grade=grade)
    return Phrase("puzzle-of-day", game=game, grade=grade, day=day)


def task(puzzle: Puzzle, played: int = 0) -> Phrase:
    """What is to be reached, after so many moves."""
    if len(puzzle.start.verdict.scores) > 1:
        return Phrase("puzzle-task-lead", best=puzzle.best)
    return Phrase("puzzle-task-score", best=puzzle.best, turns=len(puzzle.solution) - played)


async def picture(studio: Studio, puzzle: Puzzle, language: str) -> Attachment:
    """A puzzle's first position."""
    return await _drawn(studio, puzzle.start, _names(puzzle, Words(language)), language)


def solve_button(label: Say, game: str, day: str) -> Button[View]:
    return begin.button(label("button-solve"), game, day, style=ButtonStyle.primary)


def _names(puzzle: Puzzle, label: Say) -> list[UserText]:
    seats = range(len(puzzle.start.verdict.scores))
    return [
        UserText(label("lesson-learner" if n == puzzle.seat else "lesson-rival")) for n in seats
    ]


async def _drawn(
    studio: Studio, position: Position, names: Sequence[UserText], language: str
) -> Attachment:
    game, view = position.game, position.view
    alt = game.narrator.caption(view, names)
    return await studio.draw(game.name, names, language, partial(game.painter.table, view), alt)


def _how(attempt: Attempt) -> Phrase:
    return Phrase("puzzle-how", tries=attempt.misses + 1)


def _streak(attempt: Attempt) -> Phrase:
    return Phrase("puzzle-streak", days=attempt.streak)


async def _open(ask: Ask, game: str | None = None, day: str | None = None) -> None:
    """Show a puzzle, by default today's, where the asker left it."""
    day = day or day_of(ask.store.now())
    page = await _Page.find(ask, game or puzzles.game_of(ask.store, day).name, day)
    if page.position.to_move is None:
        await ask.reply(await page.solved())
    else:
        await page.show()


# One opens a private message from a public one, and the other redraws a private one.
begin = action("puzzle-begin", Ack.PRIVATE)(_open)
_go = action("puzzle-go", Ack.UPDATE)(_open)


@action("puzzle-next", Ack.UPDATE)
async def _next(ask: Ask, game: str, day: str) -> None:
    await _open(
        ask, game, await puzzles.day_after(ask.store, ask.user.id, ask.store.games[game], day)
    )


@action("puzzle-share", Ack.UPDATE)
async def _share(ask: Ask, game: str, day: str) -> None:
    """Post how the asker did, with no move and no picture, and a button for others to try."""
    page, say = await _Page.find(ask, game, day), ask.say
    attempt = page.attempt
    if attempt.solved_at is None or attempt.spoilt:
        raise Refusal("puzzle-closed")
    sharing.admit(ask)
    text = lines(
        say(title(page.puzzle, day)),
        say("puzzle-shared", name=result_text.person(ask.user.name), how=_how(attempt)),
        say(_streak(attempt)) if attempt.streak else None,
    )
    await ask.add(Message(text, [[solve_button(ask.label, game, day)]]), private=False)
    await ask.reply(Message(say("share-done"), [[page.way_out(ButtonStyle.primary)]]))


def command(games: Collection[AnyGame]) -> Command:
    return Command("puzzle", _open, [game_argument(game for game in games if game.solver)])
