"""The pages of a finished review: the costliest moves, the best find, and a summary."""

import asyncio
from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit import describe, visibility
from bot.chat.kit.actions import Verb, pager
from bot.chat.kit.ask import Ask
from bot.chat.kit.message import ROW_BUTTONS, Attachment, Message, Row, in_rows, lines
from bot.chat.kit.seat_names import SeatNames
from bot.core.phrases import Phrase, Say, UserText
from bot.core.position import Position
from bot.core.review import Find, Judgement, best_find, costliest, mean_loss, points
from bot.drawing import chart
from bot.matches.learn import reviews
from bot.matches.learn.reviews import Player, Review, before
from bot.matches.scores import lookups

OPEN = Verb("review")
# Each takes a match and the index of a move. They are short, to leave an id room for picks.
PAGE = Verb("review-page")
TRY = Verb("try")
PLAY_ON = Verb("play-on")

# The buttons for the other players may fill three of a message's five rows.
_MOST_OTHERS = 3 * ROW_BUTTONS


def button(label: Say, match_id: str) -> Button[View]:
    return OPEN.button(label("button-review"), match_id, emoji="🔎")


async def load(ask: Ask, match_id: str, index: str | None) -> Review:
    """The review of whoever made move `index`, or the asker's. Refused if they may not see it."""
    table = await lookups.table(ask.store, await visibility.asker(ask), match_id)
    return await reviews.load(ask.store, table, ask.user.id, None if index is None else int(index))


def _name(review: Review, player: Player, say: Say) -> UserText:
    return SeatNames(review.table.seats, review.table.events, say).of(player.author)


def heading(review: Review, say: Say) -> str:
    match = describe.match_name(review.table.match)
    return say("review-heading", name=_name(review, review.player, say), match=match)


def when(position: Position) -> Phrase:
    """A move's place in the match, numbered as in the replay."""
    progress = position.game.narrator.progress(position.view)
    return Phrase("review-when", progress=progress, number=len(position.moves) + 1)


def play_on_button(ask: Ask, review: Review, index: int) -> Button[View]:
    return PLAY_ON.button(ask.label("button-play-from-here"), review.table.match.id, index)


async def fault(review: Review, view: Any, worse: str, better: str) -> Phrase:
    """Why one move is worse than another. It is worked out off the event loop."""
    return await asyncio.to_thread(review.analyst.fault, view, worse, better)


async def side_by_side(
    ask: Ask, review: Review, view: Any, moves: tuple[str, str], headings: tuple[str, str]
) -> Attachment:
    """Draw two moves under their headings, the worse one first."""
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


def mistakes_in(review: Review) -> list[Judgement]:
    return costliest(review.judgements, review.player.seat, review.analyst.noise)


async def page(ask: Ask, review: Review, number: int) -> Message:
    mistakes = mistakes_in(review)
    find = best_find(review.judgements, review.player.seat, review.analyst.noise)
    count = len(mistakes) + bool(find) + 1
    number = min(number, count - 1)
    if number < len(mistakes):
        body = await _mistake(ask, review, mistakes[number], number + 1)
    elif find and number == len(mistakes):
        body = await _find(ask, review, find)
    else:
        body = await _summary(ask, review, mistakes)
    text = lines(
        heading(review, ask.say),
        ask.say("review-no-mistakes") if number == 0 and not mistakes else None,
        body.text,
        ask.say(
            "review-opinion", noise=points(review.analyst.noise), seats=len(review.table.seats)
        ),
    )
    turn = pager(PAGE, ask, number, count, review.table.match.id, review.player.moves[0])
    return Message(text, [*body.rows, turn, *_others(ask, review)], body.attachments)


async def _mistake(ask: Ask, review: Review, mistake: Judgement, rank: int) -> Message:
    position, moves = before(review.table, mistake.index), (mistake.played, mistake.best)
    text = lines(
        ask.say("review-mistake", rank=rank, points=points(mistake.loss)),
        ask.say(when(position)),
        ask.say(await fault(review, position.view, *moves)),
    )
    headings = (ask.label("review-played"), ask.label("review-better"))
    picture = await side_by_side(ask, review, position.view, moves, headings)
    at = (review.table.match.id, mistake.index, "")
    again = TRY.button(ask.label("button-try-again"), *at, style=ButtonStyle.primary)
    return Message(text, [[again, play_on_button(ask, review, mistake.index)]], [picture])


async def _find(ask: Ask, review: Review, find: Find) -> Message:
    index, level = find.judgement.index, find.usual.level.value
    position, moves = before(review.table, index), (find.usual.move, find.judgement.played)
    why = await fault(review, position.view, *moves)
    text = lines(
        ask.say("review-find", points=points(find.gain)),
        ask.say(when(position)),
        ask.say("review-find-why", level=level, why=why),
    )
    headings = (ask.label("review-usual", level=level), ask.label("review-played-better"))
    picture = await side_by_side(ask, review, position.view, moves, headings)
    return Message(text, [[play_on_button(ask, review, index)]], [picture])


async def _summary(ask: Ask, review: Review, mistakes: Sequence[Judgement]) -> Message:
    player, final = review.player, review.table.position
    levels = {level.value: points(loss) for level, loss in review.analyst.mean_loss.items()}
    text = lines(
        ask.say("review-mean", points=points(mean_loss(review.judgements, player.seat))),
        ask.say("review-levels", **levels),
        ask.say("review-made-for", moves=player.made_for) if player.made_for else None,
        ask.say("review-chart-note", marked=len(mistakes), seats=len(review.table.seats)),
    )
    line = {each.index + 1: each.expected for each in review.judgements}
    marked = [each.index + 1 for each in mistakes]
    # A match that was cut short never reached the score that was expected of it.
    score = final.verdict.scores[player.seat] if final.to_move is None else None
    alt = Phrase("review-chart-alt", scores=tuple(str(round(each)) for each in line.values()))
    picture = await ask.services.studio.picture(
        review.table,
        ask.language,
        lambda scene: chart.expected(line, marked, score, player.seat, scene),
        alt,
        "-expected",
    )
    return Message(text, [], [picture])


def _others(ask: Ask, review: Review) -> list[Row]:
    match_id = review.table.match.id
    return in_rows(
        PAGE.button(_name(review, other, ask.label), match_id, other.moves[0], 0, emoji="🔎")
        for other in review.others[:_MOST_OTHERS]
    )
