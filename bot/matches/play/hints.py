"""Who may have a hint, and what it costs."""

from bot.core.errors import Refusal
from bot.matches import kinds
from bot.matches.play import turns
from bot.matches.table import Table


def require_allowed(table: Table, user_id: int) -> None:
    turns.require_turn(table, user_id)
    if not kinds.has_hints(table):
        raise Refusal("no-hints")


def forfeits(table: Table) -> bool:
    """Whether the match could still set a record, which a hint would rule out."""
    counted = kinds.policy(table.match).counted and table.position.verdict.variant is not None
    return counted and not table.match.assisted
