"""What each kind of match counts for and allows."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.matches import durations
from bot.matches.table import Table
from bot.model.match import Kind, Match


class Hints(Enum):
    NEVER = auto()
    # When no other person is at the table.
    ALONE = auto()
    ALWAYS = auto()


@dataclass(frozen=True)
class Policy:
    # It moves ratings, if people alone began it.
    rated: bool
    # It is in statistics, and may set records.
    counted: bool
    hints: Hints
    undo: bool
    # Its players may agree to end it with no result.
    abandon: bool = True
    # They may agree to go live.
    live: bool = True


_POLICIES = {
    Kind.ORDINARY: Policy(rated=True, counted=True, hints=Hints.ALONE, undo=True),
    Kind.FRIENDLY: Policy(rated=False, counted=True, hints=Hints.ALWAYS, undo=True),
    Kind.DAILY: Policy(rated=False, counted=True, hints=Hints.NEVER, undo=True),
    Kind.PRACTICE: Policy(rated=False, counted=False, hints=Hints.ALWAYS, undo=True),
    Kind.LEAGUE: Policy(
        rated=True, counted=True, hints=Hints.NEVER, undo=False, abandon=False, live=False
    ),
}


def policy(match: Match) -> Policy:
    return _POLICIES[match.kind]


def has_hints(table: Table) -> bool:
    hints = policy(table.match).hints
    return hints is Hints.ALWAYS or (hints is Hints.ALONE and len(table.user_ids) == 1)


def in_dm(match: Match) -> bool:
    """Whether it is played in a DM, even if it counts in a server."""
    return match.guild_id is None or match.kind.personal


def closes_at(match: Match) -> int | None:
    """For a deal that others are playing too, the moment after which it is no secret."""
    return None if match.daily is None else durations.end_of(match.daily)


def sealed_until(match: Match, user_id: int | None, now: int) -> int | None:
    """If this reader may see only the match's total as yet, the moment at which that ends."""
    closes = closes_at(match)
    return closes if closes and now < closes and match.host_id != user_id else None
