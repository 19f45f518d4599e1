"""Taking moves back."""

from bot.core.errors import Refusal
from bot.matches import kinds
from bot.matches.play import turns
from bot.matches.table import Table
from bot.model.events import By, Undone
from bot.model.match import Seat


def moves_to_keep(table: Table, seat: Seat) -> int:
    """How many moves came before the seat's last. Raises Refusal if it cannot be taken back."""
    if not kinds.policy(table.match).undo:
        raise Refusal("no-undo")
    position = table.position
    mine = [index for index, mover in enumerate(position.movers) if mover == seat.number]
    if not mine:
        raise Refusal("nothing-to-undo")
    before = table.position_at(0).through(position.moves[: mine[-1]])[-1]
    revealed = table.game.rules.revealed
    if revealed(before.state) != revealed(position.state):
        raise Refusal("undo-revealed")
    return mine[-1]


def require_time_to_agree(table: Table) -> None:
    """Refuse an undo while the computer is to move, since its move would lapse the request."""
    if table.computer_to_move and len(table.user_ids) > 1:
        raise Refusal("undo-computer-moves")


def take_back(table: Table, seat: Seat) -> None:
    match = table.match
    match.seq = table.log(Undone(table.now, seat.number, moves_to_keep(table, seat)))
    match.assisted = True
    for other in table.seats:
        other.plan = None
    turns.wake(table, seat)
    # With nobody else to ask, the player is here already and needs no ping.
    turns.begin(table, after=(seat, By.PERSON) if len(table.user_ids) == 1 else None)
