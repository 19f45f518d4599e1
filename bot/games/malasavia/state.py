"""The sheet in a game of Malasavia, as the players have filled it in."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec import Struct, field
from msgspec.structs import replace

from bot.games.malasavia.forest import Forest, Tree
from bot.games.malasavia.notation import Move
from bot.games.malasavia.sheet import Claim, Improvement, Offset, Sheet


class Player(Struct, frozen=True):
    """What a player has left, and the outline of their species."""

    seeds: int
    # The sizes of the unspent groups, smallest first.
    groups: tuple[int, ...]
    free_slots: int
    outline: frozenset[Offset]


@dataclass(frozen=True)
class Turn:
    """A move as it was played. A random trade and the move that follows it are one each."""

    seat: int
    # Every branch names its tree.
    move: Move
    # What a trade gave, and the die if the box was a random one.
    gained: Improvement | None
    die: int | None
    claims: tuple[Claim, ...]
    before: Forest
    after: Forest


# Not a dataclass, since a replay copies it hundreds of times and a Struct copies far faster.
class State(Struct, frozen=True):
    sheet: Sheet
    # In the order of their use. A view has only those that have been rolled.
    dice: tuple[int, ...]
    players: tuple[Player, ...]
    forest: Forest = field(default_factory=Forest)
    # The seat that took each box, by its number, and that claimed each shape and mission.
    taken: Mapping[int, int] = field(default_factory=dict)
    claimed: Mapping[Claim, int] = field(default_factory=dict)
    # Counts from 0.
    round: int = 0
    mover: int = 0
    over: bool = False
    # The mover has made a random trade and moves again.
    turn_open: bool = False
    # The arrows that the mover has yet to use in this turn.
    arrows: Improvement | None = None
    turns: tuple[Turn, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.players)

    @property
    def player(self) -> Player:
        """The mover's supply and outline."""
        return self.players[self.mover]

    @property
    def trees(self) -> list[Tree]:
        """The mover's trees."""
        return self.forest.trees_of(self.mover)

    @property
    def unclaimed(self) -> list[Claim]:
        return [claim for claim in self.sheet.claims if claim not in self.claimed]

    @property
    def rolled(self) -> int:
        """How many dice have been used."""
        return sum(turn.die is not None for turn in self.turns)

    def order(self, round_: int) -> range:
        """The first round runs up the seats, and every later one runs down."""
        return range(self.seats)[:: -1 if round_ else 1]

    def with_player(self, player: Player) -> "State":
        players = (*self.players[: self.mover], player, *self.players[self.mover + 1 :])
        return replace(self, players=players)
