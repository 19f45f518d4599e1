"""What a painter is told of a match besides its position: who plays each seat, and who won."""

from dataclasses import replace

from bot.chat.kit.seat_names import SeatNames
from bot.core.game import Scene
from bot.core.position import Position
from bot.drawing import text
from bot.matches.log import moves_in_force
from bot.matches.scores import placings
from bot.matches.table import Table
from bot.words import Words


def names(table: Table, language: str) -> tuple[str, ...]:
    """The seats' names for a picture: who is playing or, after the end, all who played."""
    called = SeatNames(table.seats, table.events, Words(language))
    return called.drawn(credited=not table.match.status.live)


def winners(table: Table, position: Position) -> tuple[int, ...]:
    """The seat to crown if the match was conceded at this position, which the rules cannot tell."""
    seat = placings.conceded_to(table)
    if seat is None or len(position.moves) < len(moves_in_force(table.events)):
        return ()
    return (seat,)


def in_replay(table: Table, position: Position, language: str) -> Scene:
    """The scene for a frame of a replay, with each seat named for its player at the time."""
    say = Words(language)
    called = SeatNames(table.seats, table.events, say, len(position.moves))
    scene = text.scene(called.drawn(credited=False), say, replay=True)
    return replace(scene, winners=winners(table, position))
