"""Who made each move of a match, although its seats may have changed hands."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from bot.matches.log import moves_in_force
from bot.model.events import Event, Moved, Seated
from bot.model.match import Seat

# Who made a move: the `Seat` if they still hold it, or else the event that seated them.
Author: TypeAlias = Seat | Seated


def of_move(seats: Sequence[Seat], events: Sequence[Event], moved: Moved) -> Author:
    """The author of one move. One that the clock made for an absent player is still theirs."""
    return next(author for each, author in _signed(seats, events) if each is moved)


def of_moves(seats: Sequence[Seat], events: Sequence[Event]) -> list[Author]:
    """The author of each move that stands."""
    stand = {id(moved) for moved in moves_in_force(events)}
    return [author for moved, author in _signed(seats, events) if id(moved) in stand]


def of_seats(
    seats: Sequence[Seat], events: Sequence[Event], moves: int | None = None
) -> list[list[Author]]:
    """For each seat, who has played it, in order: in the whole match, or in its first moves.

    A person counts from sitting down, but the computer only once it has moved.
    """
    seatings = [event for event in events if isinstance(event, Seated)]
    if len(seatings) <= len(seats):
        return [[seat] for seat in seats]
    played: list[list[Author]] = [[] for _ in seats]
    for moved, author in list(zip(moves_in_force(events), of_moves(seats, events), strict=True))[
        :moves
    ]:
        _add(played[moved.seat], author)
    for seat, authors in zip(seats, played, strict=True):
        if seat.user_id is not None and moves is None:
            _add(authors, seat)
        elif not authors:
            first = next(sat for sat in seatings if sat.seat == seat.number)
            authors.append(_as_author(first, seat))
    return played


def _signed(seats: Sequence[Seat], events: Sequence[Event]) -> Iterator[tuple[Moved, Author]]:
    holders: list[Author] = list(seats)
    for event in events:
        if isinstance(event, Moved):
            yield event, holders[event.seat]
        elif isinstance(event, Seated):
            holders[event.seat] = _as_author(event, seats[event.seat])


def _as_author(sat: Seated, seat: Seat) -> Author:
    return seat if _who(sat) == _who(seat) else sat


def _add(authors: list[Author], latest: Author) -> None:
    authors[:] = [*(each for each in authors if _who(each) != _who(latest)), latest]


def _who(author: Author) -> object:
    return author.user_id or author.level
