"""The table in a game of Hutan."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec import Struct

from bot.games.hutan.components import Card, Colour, Layout
from bot.games.hutan.forest import Forest
from bot.games.hutan.notation import Move


@dataclass(frozen=True)
class Turn:
    """A move as it was played."""

    seat: int
    move: Move
    # What the slot held; wild for the pangolin.
    card: Card
    # The player's forest before and after.
    before: Forest
    after: Forest


# Not a dataclass, since a replay copies it hundreds of times and a Struct copies far faster.
class State(Struct, frozen=True):
    ecosystems: tuple[int, ...]
    family: bool
    # One for each round. None stands for a stack that is still face down.
    stacks: tuple[tuple[Card, ...] | None, ...]
    forests: tuple[Forest, ...]
    supply: Mapping[Colour, int]
    # Counts from 0, and equals the number of stacks once the game is over.
    round: int = 0
    leader: int = 0
    mover: int = 0
    # This round so far: the slots that are empty, and who took the pangolin.
    taken: frozenset[int] = frozenset()
    next_leader: int | None = None
    turns: tuple[Turn, ...] = ()
    # In a puzzle, the stacks of later rounds are no secret.
    face_up: bool = False

    @property
    def seats(self) -> int:
        return len(self.forests)

    @property
    def solo(self) -> bool:
        return self.seats == 1

    @property
    def over(self) -> bool:
        return self.round == len(self.stacks)

    @property
    def layout(self) -> Layout:
        return self.forests[0].layout

    @property
    def forest(self) -> Forest:
        """The mover's forest."""
        return self.forests[self.mover]

    @property
    def market(self) -> dict[int, Card]:
        """The cards on offer, by slot."""
        stack = () if self.over else self.stacks[self.round] or ()
        return {slot: card for slot, card in enumerate(stack, 1) if slot not in self.taken}

    @property
    def later_stacks(self) -> dict[int, tuple[Card, ...]]:
        """The stacks after this round's that lie face up, by round."""
        later = list(enumerate(self.stacks))[self.round + 1 :] if self.face_up else []
        return {round_: stack for round_, stack in later if stack}

    @property
    def pangolin_in_market(self) -> bool:
        """It lies there from the end of the leader's first turn until somebody takes it."""
        return self.next_leader is None and (bool(self.taken) or self.mover != self.leader)

    def moves_again(self, index: int) -> bool:
        """Whether a turn ended its round, and its player opens the next with the pangolin."""
        last_of_round = (index + 1) % (2 * self.seats) == 0
        if self.solo or not last_of_round:
            return False
        if index + 1 < len(self.turns):
            return self.turns[index + 1].seat == self.turns[index].seat
        return not self.over and self.leader == self.turns[index].seat
