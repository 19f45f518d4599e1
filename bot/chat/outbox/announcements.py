"""The messages between turns: questions for the table, and changes of seat."""

from dataclasses import replace

from discord import ButtonStyle

from bot.chat.kit import describe
from bot.chat.kit.message import Message, lines
from bot.chat.kit.text import NAME_LENGTH, date, markdown, mention, shorten
from bot.chat.play import seat_changes, stopped
from bot.chat.play import votes as voting
from bot.chat.play.votes import moves_undone
from bot.chat.scores import result_text
from bot.core.phrases import Phrase, UserText
from bot.matches.durations import pace_named
from bot.matches.log import moves_in_force
from bot.matches.play import leaving, undo, votes
from bot.matches.table import Table
from bot.model.events import Ended, Seated, Seating
from bot.model.match import Pause, Question, Status
from bot.model.notices import MatchNotice, Topic
from bot.words import Words


def news(table: Table, item: MatchNotice) -> Message | None:
    """None if events have overtaken it."""
    message = _news(table, item)
    if message is None:
        return None
    called = " ".join(map(mention, item.pings))
    return replace(message, text=lines(message.text, called), pings=item.pings)


def _news(table: Table, item: MatchNotice) -> Message | None:
    match, say, label = table.match, markdown(table.match.language), Words(table.match.language)
    resume = seat_changes.resume.button(label("button-resume"), match.id, style=ButtonStyle.primary)
    match item.topic:
        case Topic.FULL if match.status is Status.LOBBY:
            return Message(
                say("news-full", game=describe.title(match.game), link=describe.link(match))
            )
        case Topic.SEATED if match.status.under_way:
            return _seated(table, item.seq)
        case Topic.VOTE:
            return _vote(table, item.vote)
        case Topic.DECLINED:
            return Message(say("news-declined"))
        case Topic.UNANSWERED:
            return Message(say("news-unanswered"))
        case Topic.LAPSED:
            return Message(say("news-lapsed", question=item.vote))
        case Topic.CLOCK | Topic.SLOWED:
            pace = Phrase(f"pace-{pace_named(match.pace)}")
            return Message(say(f"news-{item.topic}", pace=pace))
        case Topic.STALLED if item.seq == match.seq and table.running:
            text = say("news-stalled", name=describe.name(table.seats[item.seat], say))
            return Message(text, stopped.choices(table, label))
        case Topic.AWAY if (seat := table.seats[item.seat]).away_until > table.now:
            name = describe.name(seat, say)
            return Message(say("away-until", name=name, when=date(seat.away_until)))
        case Topic.PAUSED if match.pause is Pause.TIMED_OUT:
            return Message(say("news-paused"), [[resume]])
        case Topic.SHELVED if match.status is Status.SHELVED:
            return Message(say("news-shelved"), [[resume]])
        case Topic.ABANDONED if isinstance(ended := table.events[item.seq - 1], Ended):
            told = say("news-abandoned", cause=ended.cause.value), describe.scores(table, say)
            counted = *result_text.rating_changes(table, say), *result_text.reasons(table, say)
            return Message(lines(*told, *counted))
    return None


def _seated(table: Table, seq: int) -> Message:
    match, say, label = table.match, markdown(table.match.language), Words(table.match.language)
    *earlier, event = (each for each in table.events[:seq] if isinstance(each, Seated))
    before = next(each for each in reversed(earlier) if each.seat == event.seat)
    text = say(
        f"news-{event.cause}", name=describe.name(event, say), before=describe.name(before, say)
    )
    if event.cause is Seating.TIMED_OUT:
        return Message(text, [[seat_changes.take_back(label, match)]])
    if event.cause.vacates and event.cause is not Seating.OUT_OF_TIME and match.guild_id:
        take_over = seat_changes.take_over.button(label("button-take-over"), match.id, event.seat)
        return Message(text, [[take_over]])
    return Message(text)


def _vote(table: Table, vote_id: str) -> Message | None:
    match, say, label = table.match, markdown(table.match.language), Words(table.match.language)
    vote = votes.find(table, vote_id)
    if vote is None:
        return None
    text = say(
        f"vote-{vote.question}",
        asker=UserText(shorten(vote.asker_name, NAME_LENGTH)),
        name=describe.name(table.seats[vote.seat], say),
        pace=Phrase(f"pace-{pace_named(vote.pace)}"),
    )
    if vote.question is Question.TAKE_OVER and leaving.has_left(table, vote.asker_id):
        text = lines(text, say("vote-stays-last"))
    if vote.question is Question.UNDO:
        keep = undo.moves_to_keep(table, table.seats[vote.seat])
        text = lines(text, moves_undone(table, moves_in_force(table.events), keep, say))
    row = [
        voting.vote.button(
            label("button-agree"), match.id, vote.id, "yes", style=ButtonStyle.success
        ),
        voting.vote.button(label("button-decline"), match.id, vote.id, "no"),
    ]
    return Message(lines(text, say("vote-limit", question=vote.question.value)), [row])
