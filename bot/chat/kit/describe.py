"""A match and its players, as they are named in the chat."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from msgspec import structs

from bot.chat.kit import seat_names
from bot.chat.kit.seat_names import SeatNames
from bot.chat.kit.text import NAME_LENGTH, isolate, shorten
from bot.core.phrases import Phrase, Say, UserText
from bot.matches import kinds
from bot.matches.durations import DAY, HOUR, MINUTE
from bot.matches.play import clocks
from bot.matches.scores import authors
from bot.matches.table import Table
from bot.model.events import By, Moved, Seated
from bot.model.match import Halt, Match, Seat
from bot.words import Words


class _Named(Protocol):
    """A match, or a line of a list of them."""

    game: str
    title: str
    serial: int | None
    daily: str | None


def name(seat: Seat | Seated, say: Say) -> UserText:
    return UserText(isolate(shorten(seat_names.plain(seat, say.language), NAME_LENGTH)))


def names(table: Table, say: Say) -> tuple[UserText, ...]:
    """Who is playing each seat or, once the match has ended, who played it."""
    called = SeatNames(table.seats, table.events, say)
    return called.latest() if table.match.status.live else called.credited()


def credited(table: Table, say: Say) -> tuple[UserText, ...]:
    """The names of those who earned each seat's score."""
    return SeatNames(table.seats, table.events, say).credited()


def nameless(table: Table) -> Table:
    """A copy without what people wrote, which is all that a server's filters could object to."""
    match = structs.replace(
        table.match,
        title="",
        lobby=structs.replace(table.match.lobby, names={}),
        votes=[structs.replace(vote, asker_name="?") for vote in table.match.votes],
    )
    seats = [structs.replace(seat, name="") for seat in table.seats]
    events = [structs.replace(e, name="") if isinstance(e, Seated) else e for e in table.events]
    return replace(table, match=match, seats=seats, events=events)


def played(table: Table, moves: Sequence[Moved], say: Say) -> str:
    """Describe the last of these moves, under the name of whoever made it."""
    index, cause = len(moves) - 1, moves[-1].cause
    position = table.position_after([moved.move for moved in moves])
    author = authors.of_move(table.seats, table.events, moves[-1])
    called = SeatNames(table.seats, table.events, say).of(author)
    told = table.game.narrator.played(position.view, index, called)
    their_own = cause is By.PERSON or (cause is By.COMPUTER and not author.user_id)
    return say(told) if their_own else say(f"post-by-{cause}", played=told)


def title(game: str) -> Phrase:
    return Phrase(f"{game}-title")


def match_name(match: _Named) -> Phrase:
    """What tells a match from the others: "Friday night (Hutan)", or else "Hutan #12"."""
    game = title(match.game)
    if match.daily:
        return Phrase("daily-title", game=game, day=match.daily)
    if match.title:
        return Phrase("match-titled", game=game, title=UserText(isolate(match.title)))
    return Phrase("match-numbered", game=game, number=str(match.serial)) if match.serial else game


def bank(table: Table, say: Say) -> str | None:
    """Say what is left of the mover's time bank, and what is at stake if it is nearly gone."""
    seat = table.mover
    if seat is None or seat.bank is None or seat.level:
        return None
    key = "post-bank-low" if clocks.bank_ends_first(table) else "post-bank"
    return say(key, left=span(seat.bank))


def span(seconds: int) -> Phrase:
    """Word a length of time, never as more than it is."""
    if seconds >= 2 * DAY:
        return Phrase("span-days", days=seconds // DAY, hours=seconds % DAY // HOUR)
    if seconds >= 2 * HOUR:
        return Phrase("span-hours", hours=seconds // HOUR)
    return Phrase("span-minutes", minutes=seconds // MINUTE)


def halt(cause: Halt) -> Phrase:
    """Say why a match is not moving."""
    return Phrase("halt", cause=cause.value)


def summary(table: Table, say: Say) -> str:
    return say("match-name", game=match_name(table.match), names=names(table, say))


def thread_name(table: Table) -> str:
    return shorten(summary(table, Words(table.match.language)), 100)


def scores(
    table: Table, say: Say, points: tuple[int, ...] | None = None, moves: int | None = None
) -> str:
    """One line of names and scores, by default the present ones, or else after so many moves."""
    points = points or tuple(seat.score for seat in table.seats)
    named = SeatNames(table.seats, table.events, say, moves).with_stand_ins()
    return " · ".join(
        say("name-and-score", name=called, score=str(score))
        for called, score in zip(named, points, strict=True)
    )


def lobby_channel(match: Match) -> int:
    """The channel or thread that holds the lobby's message."""
    in_place = match.thread_id is not None and match.thread_id != match.lobby_id
    return match.thread_id if in_place and match.thread_id else match.channel_id


def link(match: Match) -> str:
    """The address of the match's last post, or of its lobby."""
    server = "@me" if kinds.in_dm(match) else match.guild_id
    place = (
        (match.thread_id or match.channel_id, match.post_id)
        if match.setup
        else (lobby_channel(match), match.lobby_id)
    )
    return "/".join(str(part) for part in ("https://discord.com/channels", server, *place) if part)
