"""The messages between turns: reminders, questions for the table, and changes of seat."""

from dataclasses import replace

from discord import ButtonStyle

from bot.chat import panel, seating, seats
from bot.chat.message import Message, lines
from bot.chat.text import NAME_LENGTH, date, markdown, mention, relative, shorten
from bot.core.phrases import UserText
from bot.matches import votes
from bot.matches.table import Table
from bot.storage.events import Ended, Seated, Seating
from bot.storage.notices import Call, News, Nudge, Topic
from bot.storage.rows import Pause, Status
from bot.words import Words


def news(table: Table, item: News) -> Message | None:
    """None if events have overtaken it."""
    message = _news(table, item)
    if message is None:
        return None
    called = " ".join(map(mention, item.pings))
    return replace(message, text=lines(message.text, called), pings=item.pings)


def nudge(table: Table, item: Nudge, language: str, *, by_dm: bool) -> Message:
    match, say, label = table.match, markdown(language), Words(language)
    text = say(
        f"nudge-{item.call}",
        who=mention(item.user_id),
        game=seating.title(match.game),
        since=relative(match.clock.began),
        deadline=relative(match.deadline or table.now),
    )
    if by_dm or item.call in (Call.VOTE, Call.INVITATION, Call.NEWS):
        return Message(lines(text, seating.link(match)), pings=[item.user_id])
    play = panel.open_panel.button(label("button-play"), match.id, style=ButtonStyle.primary)
    return Message(text, [[play, *seats.replace_buttons(label, table)]], pings=[item.user_id])


def _news(table: Table, item: News) -> Message | None:
    match, say, label = table.match, markdown(table.match.language), Words(table.match.language)
    resume = seats.resume.button(label("button-resume"), match.id, style=ButtonStyle.primary)
    match item.topic:
        case Topic.FULL if match.status is Status.LOBBY:
            return Message(
                say("news-full", game=seating.title(match.game), link=seating.link(match))
            )
        case Topic.SEATED:
            return _seated(table, item.seq)
        case Topic.VOTE:
            return _vote(table, item.vote)
        case Topic.DECLINED:
            return Message(say("news-declined"))
        case Topic.AWAY if (seat := table.seats[item.seat]).away_until > table.now:
            name = seating.name(seat, say)
            return Message(say("away-until", name=name, when=date(seat.away_until)))
        case Topic.PAUSED if match.pause is Pause.TIMED_OUT:
            return Message(say("news-paused"), [[resume]])
        case Topic.SHELVED if match.status is Status.SHELVED:
            return Message(say("news-shelved"), [[resume]])
        case Topic.ALONE if match.pause is Pause.ALONE:
            resume.label = label("button-play-on")
            claim = seats.claim.button(label("button-claim"), match.id)
            return Message(say("news-alone"), [[resume, claim]])
        case Topic.ABANDONED if isinstance(ended := table.events[item.seq - 1], Ended):
            return Message(
                lines(say("news-abandoned", cause=ended.cause.value), seating.scores(table, say))
            )
    return None


def _seated(table: Table, seq: int) -> Message:
    match, say, label = table.match, markdown(table.match.language), Words(table.match.language)
    *earlier, event = (each for each in table.events[:seq] if isinstance(each, Seated))
    before = next(each for each in reversed(earlier) if each.seat == event.seat)
    text = say(
        f"news-{event.cause}", name=seating.name(event, say), before=seating.name(before, say)
    )
    if event.cause is Seating.TIMED_OUT:
        return Message(text, [[seats.take_back(label, match)]])
    if event.user_id is None and match.guild_id is not None:
        take_over = seats.take_over.button(label("button-take-over"), match.id, event.seat)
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
        name=seating.name(table.seats[vote.seat], say),
    )
    row = [
        seats.vote.button(
            label("button-agree"), match.id, vote.id, "yes", style=ButtonStyle.success
        ),
        seats.vote.button(label("button-decline"), match.id, vote.id, "no"),
    ]
    return Message(text, [row])
