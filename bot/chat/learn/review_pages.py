"""The pages of a finished review: the costliest moves, the best find, and a summary."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.chat.kit.actions import pager
from bot.chat.kit.ask import Ask
from bot.chat.kit.message import ROW_BUTTONS, Message, Row, in_rows, lines
from bot.chat.learn import review_parts as parts
from bot.chat.learn.review_parts import PAGE, TRY, points
from bot.core.phrases import Phrase
from bot.core.review import Find, Judgement, best_find, costliest, mean_loss
from bot.drawing import chart
from bot.matches.learn.reviews import Review, before

# The buttons for the other players may fill three of a message's five rows.
_MOST_OTHERS = 3 * ROW_BUTTONS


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
        parts.heading(review, ask.say),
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
        ask.say(parts.when(position)),
        ask.say(await parts.fault(review, position.view, *moves)),
    )
    headings = (ask.label("review-played"), ask.label("review-better"))
    picture = await parts.side_by_side(ask, review, position.view, moves, headings)
    at = (review.table.match.id, mistake.index, "")
    again = TRY.button(ask.label("button-try-again"), *at, style=ButtonStyle.primary)
    return Message(text, [[again, parts.play_on_button(ask, review, mistake.index)]], [picture])


async def _find(ask: Ask, review: Review, find: Find) -> Message:
    index, level = find.judgement.index, find.usual.level.value
    position, moves = before(review.table, index), (find.usual.move, find.judgement.played)
    why = await parts.fault(review, position.view, *moves)
    text = lines(
        ask.say("review-find", points=points(find.gain)),
        ask.say(parts.when(position)),
        ask.say("review-find-why", level=level, why=why),
    )
    headings = (ask.label("review-usual", level=level), ask.label("review-played-better"))
    picture = await parts.side_by_side(ask, review, position.view, moves, headings)
    return Message(text, [[parts.play_on_button(ask, review, index)]], [picture])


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
        PAGE.button(parts.name(review, other, ask.label), match_id, other.moves[0], 0, emoji="🔎")
        for other in review.others[:_MOST_OTHERS]
    )
