"""A player's choices in this round's market."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from bot.games.hutan.components import WILD, Card
from bot.games.hutan.computer.board import COLOUR_OF, PANGOLIN_HELD, Board
from bot.games.hutan.computer.judge import Judge
from bot.games.hutan.computer.planner import Breadth, Flowers, Plan, Planner
from bot.games.hutan.forest import Flower
from bot.games.hutan.notation import PANGOLIN, Move
from bot.games.hutan.state import State

# What may be taken, by slot.
Offer: TypeAlias = Mapping[int | None, Card]


class Choice(NamedTuple):
    slot: int | None
    plan: Plan

    @property
    def move(self) -> Move:
        _, _, flowers, animal, spread = self.plan
        return Move(self.slot, _named(flowers), animal.cell if animal else None, _named(spread))


def offer_in(view: State) -> Offer:
    offer: dict[int | None, Card] = {PANGOLIN: WILD} if view.pangolin_in_market else {}
    offer.update(view.market.items())
    return offer


def without(offer: Offer, taken: int | None) -> Offer:
    return {slot: card for slot, card in offer.items() if slot != taken}


def turns_after(view: State, later: int = 0) -> int:
    """How many turns the mover has left after this one; or whoever moves so many turns later."""
    rounds = len(view.stacks) - view.round - 1
    if view.solo:
        return rounds
    played = len(view.taken) + (view.next_leader is not None) + later
    return 2 * rounds + (played < view.seats)


def choices(judge: Judge, board: Board, offer: Offer, breadth: Breadth) -> list[Choice]:
    """The best legal moves with each thing on offer, the best first."""
    planner = Planner(judge, board, breadth)
    slots = {card: slot for slot, card in offer.items() if slot is not PANGOLIN}
    found = [Choice(slot, plan) for card, slot in slots.items() for plan in planner.plans(card)]
    if not found:
        found = [Choice(slot, plan) for slot in slots.values() for plan in planner.plans(WILD)]
    if PANGOLIN in offer:
        plans = Planner(judge, board | PANGOLIN_HELD, breadth).plans(WILD)
        found += (Choice(PANGOLIN, plan) for plan in plans)
    return sorted(found, key=lambda choice: choice.plan.value, reverse=True)


def _named(flowers: Flowers) -> tuple[Flower, ...]:
    return tuple(Flower(COLOUR_OF[colour], spot.cell) for colour, spot in flowers)
