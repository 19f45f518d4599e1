"""The pages of a finished review: costly moves, the turning point, the best find, a summary."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit import describe, visibility
from bot.chat.kit.actions import Verb, pager
from bot.chat.kit.ask import Ask
from bot.chat.kit.message import ROW_BUTTONS, Attachment, Message, Row, in_rows, lines
from bot.chat.kit.seat_names import SeatNames
from bot.core.analysis import Side
from bot.core.phrases import Phrase, Say, UserText
from bot.core.position import Position
from bot.core.review import Find, Judgement, best_find, costliest, mean_loss, points, turning_point
from bot.drawing import chart
from bot.matches.learn import reviews
from bot.matches.learn.reviews import Player, Review, before
from bot.matches.log import moves_in_force
from bot.matches.scores import lookups

OPEN = Verb("review")
# Each takes a match and the index of a move. They are short, to leave an id room for picks.
PAGE = Verb("review-page")
TRY = Verb("try")
ANSWER = Verb("try-why")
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


def play_on_button(ask: Ask, *arguments: object) -> Button[View]:
    return PLAY_ON.button(ask.label("button-play-from-here"), *arguments)


def answer_button(ask: Ask, *arguments: object) -> Button[View]:
    return ANSWER.button(ask.label("button-show-answer"), *arguments)


async def side_by_side(
    ask: Ask, review: Review, view: Any, first: Side, second: Side
) -> Attachment:
    alt = Phrase(
        "review-alt",
        first=first.heading,
        worse=in_words(review, view, first.move),
        second=second.heading,
        better=in_words(review, view, second.move),
    )
    return await ask.services.studio.picture(
        review.table,
        ask.language,
        lambda scene: review.analyst.picture(view, scene, (first, second)),
        alt,
        "-review",
    )


async def compared(ask: Ask, review: Review, index: int, worse: Side, better: Side) -> Message:
    """The better move written out, why it is better, and the picture that shows it."""
    position, names = before(review.table, index), describe.names(review.table, ask.say)
    view, seat = position.view, review.player.seat
    found = await asyncio.to_thread(review.analyst.contrast, view, worse.move, better.move, names)
    more, less = (position.after(side.move).verdict.scores[seat] for side in (worse, better))
    text = lines(
        ask.say("review-move", heading=better.heading, move=in_words(review, view, better.move)),
        ask.say("review-for-now", points=more - less) if more > less else None,
        ask.say(found.reason),
    )
    first, second = worse._replace(evidence=found.worse), better._replace(evidence=found.better)
    picture = await side_by_side(ask, review, view, first, second._replace(praised=True))
    return Message(text, [], [picture])


async def answer(ask: Ask, review: Review, mistake: Judgement, worse: Side) -> Message:
    better = Side(ask.label("review-better"), mistake.best)
    return await compared(ask, review, mistake.index, worse, better)


def in_words(review: Review, view: Any, move: str) -> Phrase | UserText:
    teacher = review.table.game.teacher
    return teacher.in_words(view, move) if teacher else UserText(move)


def mistakes_in(review: Review) -> list[Judgement]:
    return costliest(review.judgements, review.player.seat, review.analyst.noise)


async def page(ask: Ask, review: Review, number: int, *, answered: bool = False) -> Message:
    """One page. That of a mistake keeps the better move back, until it is `answered`."""
    mistakes = mistakes_in(review)
    find = best_find(review.judgements, review.player.seat, review.analyst.noise)
    bodies: list[Callable[[Ask, Review], Awaitable[Message]]] = [
        *(partial(_mistake, each, rank, answered) for rank, each in enumerate(mistakes, 1)),
        _turning_point,
        *([partial(_find, find)] if find else []),
        _summary,
    ]
    number = min(number, len(bodies) - 1)
    body, opens = await bodies[number](ask, review), number == 0 and not answered
    noise, seats = points(review.analyst.noise), len(review.table.seats)
    text = lines(
        heading(review, ask.say),
        ask.say("review-no-mistakes") if opens and not mistakes else None,
        body.text,
        ask.say("review-opinion", noise=noise, seats=seats) if opens else None,
    )
    turn = pager(PAGE, ask, number, len(bodies), review.table.match.id, review.player.moves[0])
    return Message(text, [*body.rows, turn, *_others(ask, review)], body.attachments)


async def _mistake(
    mistake: Judgement, rank: int, answered: bool, ask: Ask, review: Review
) -> Message:
    position, at = before(review.table, mistake.index), (review.table.match.id, mistake.index)
    if answered:
        played = Side(ask.label("review-played"), mistake.played)
        body, row = await answer(ask, review, mistake, played), []
    else:
        again = TRY.button(ask.label("button-try-again"), *at, "", style=ButtonStyle.primary)
        body, row = await _as_played(ask, review, mistake.index), [again, answer_button(ask, *at)]
    title = ask.say("review-mistake", rank=rank, points=points(mistake.loss))
    text = lines(title, ask.say(when(position)), body.text)
    return Message(text, [[*row, play_on_button(ask, *at)]], body.attachments)


async def _turning_point(ask: Ask, review: Review) -> Message:
    table, own, say = review.table, review.player.moves, ask.say
    positions = before(table, own[0]).through(table.position.moves[own[0] :])
    scores = [each.verdict.scores for each in positions]
    at = turning_point(scores, review.player.seat)
    index = own[0] + at
    played = await _as_played(ask, review, index)
    text = lines(
        say("review-turning-point"),
        say(when(positions[at])),
        played.text,
        say(
            "review-swing",
            before=describe.scores(table, say, scores[at], index),
            after=describe.scores(table, say, scores[at + 1], index + 1),
        ),
    )
    # If the move was a rival's, the chance to prevent it was the player's last before it.
    last_chance = max(each for each in own if each <= index)
    return Message(text, [[play_on_button(ask, table.match.id, last_chance)]], played.attachments)


async def _as_played(ask: Ask, review: Review, index: int) -> Message:
    """A move of the match, as the replay tells and shows it."""
    table = review.table
    told = describe.played(table, moves_in_force(table.events)[: index + 1], ask.say)
    after = before(table, index + 1)
    picture = await ask.services.studio.table(table, after, ask.language, replay=True)
    return Message(told, [], [picture])


async def _find(find: Find, ask: Ask, review: Review) -> Message:
    index, level = find.judgement.index, find.usual.level.value
    position = before(review.table, index)
    usual = Side(ask.label("review-usual", level=level), find.usual.move)
    played = Side(ask.label("review-played"), find.judgement.played)
    body = await compared(ask, review, index, usual, played)
    title = ask.say("review-find", points=points(find.gain), level=level)
    text = lines(title, ask.say(when(position)), body.text)
    return Message(text, [[play_on_button(ask, review.table.match.id, index)]], body.attachments)


async def _summary(ask: Ask, review: Review) -> Message:
    player, final, mistakes = review.player, review.table.position, mistakes_in(review)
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
