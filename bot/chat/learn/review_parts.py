"""What the screens of a review share: its verbs, its heading, and two moves compared."""

import asyncio
from typing import Any

from discord.ui import Button, View

from bot.chat.kit import describe, visibility
from bot.chat.kit.actions import Verb
from bot.chat.kit.ask import Ask
from bot.chat.kit.message import Attachment
from bot.chat.kit.seat_names import SeatNames
from bot.core.phrases import Phrase, Say, UserText
from bot.core.position import Position
from bot.matches.learn import reviews
from bot.matches.learn.reviews import Player, Review
from bot.matches.scores import lookups

OPEN = Verb("review")
# Each takes a match and the index of a move. They are short, to leave an id room for picks.
PAGE = Verb("review-page")
TRY = Verb("try")
PLAY_ON = Verb("play-on")


def button(label: Say, match_id: str) -> Button[View]:
    return OPEN.button(label("button-review"), match_id, emoji="🔎")


async def load(ask: Ask, match_id: str, index: str | None) -> Review:
    """Every press comes through here, so that it is checked against what the asker may see."""
    table = await lookups.table(ask.store, await visibility.asker(ask), match_id)
    return await reviews.load(ask.store, table, ask.user.id, None if index is None else int(index))


def name(review: Review, player: Player, say: Say) -> UserText:
    return SeatNames(review.table.seats, review.table.events, say).of(player.author)


def heading(review: Review, say: Say) -> str:
    match = describe.match_name(review.table.match)
    return say("review-heading", name=name(review, review.player, say), match=match)


def when(position: Position) -> Phrase:
    """A move's place in the match, numbered as in the replay."""
    progress = position.game.narrator.progress(position.view)
    return Phrase("review-when", progress=progress, number=len(position.moves) + 1)


def points(value: float) -> Phrase:
    whole, _, tenths = f"{value:.1f}".partition(".")
    return Phrase("cli-review-decimal", whole=whole, tenths=tenths)


def play_on_button(ask: Ask, review: Review, index: int) -> Button[View]:
    return PLAY_ON.button(ask.label("button-play-from-here"), review.table.match.id, index)


async def fault(review: Review, view: Any, worse: str, better: str) -> Phrase:
    """Off the event loop, since it may take a tenth of a second."""
    return await asyncio.to_thread(review.analyst.fault, view, worse, better)


async def side_by_side(
    ask: Ask, review: Review, view: Any, moves: tuple[str, str], headings: tuple[str, str]
) -> Attachment:
    """The worse move comes first."""
    teacher = review.table.game.teacher
    first, second = (teacher.in_words(view, move) if teacher else UserText(move) for move in moves)
    alt = Phrase("review-alt", first=headings[0], worse=first, second=headings[1], better=second)
    return await ask.services.studio.picture(
        review.table,
        ask.language,
        lambda scene: review.analyst.picture(view, scene, moves, headings),
        alt,
        "-review",
    )
