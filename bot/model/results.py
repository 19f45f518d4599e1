"""What a match that has ended counts for. It is stored once, and never worked out again."""

from enum import StrEnum

from msgspec import Struct

from bot.core.game import Level
from bot.core.verdict import Verdict

# In place of a server's id for a match in a DM, and of a channel's for a daily deal.
NOWHERE = 0
# A rating is provisional until it rests on this many matches. An index has the same number.
SETTLED_AFTER = 5


class Part(StrEnum):
    """How a person took part."""

    STAYED = "stayed"
    LEFT = "left"
    SUBSTITUTE = "substitute"


class Why(StrEnum):
    """Why a person's place is not simply that of their seat's score."""

    RESIGNED = "resigned"
    SILENT = "silent"
    OUT_OF_TIME = "out-of-time"
    # They used a manager's power at their own table.
    STEPPED_IN = "stepped-in"
    REMOVED = "removed"
    # No more than half of the seat's moves were their own.
    FEW_MOVES = "few-moves"


class Unrated(StrEnum):
    """Why a match could move nobody's rating."""

    FRIENDLY = "friendly"
    COMPUTER = "computer"
    NO_MOVES = "no-moves"


class Earned(Struct, frozen=True, omit_defaults=True):
    """What one person earned, and why. Rivals are given by the numbers of their placings."""

    own_moves: int
    why: Why | None = None
    # They forfeited before making half of a match's moves, so nobody gains rating from it.
    early: bool = False
    # The wins and ties that count, for league points and head-to-head records.
    beat: tuple[int, ...] = ()
    tied: tuple[int, ...] = ()
    # Their rating moves against these. Any who is in neither list above counts as a loss.
    rated_against: tuple[int, ...] = ()


class Record(StrEnum):
    PERSONAL = "personal"
    SERVER = "server"


class Skill(Struct, frozen=True):
    """A rating as openskill has it, and the number of matches that it rests on."""

    mu: float
    sigma: float
    matches: int


class Result(Struct, kw_only=True):
    match_id: str
    guild_id: int
    game: str
    verdict: Verdict
    rated: bool
    unrated: Unrated | None = None


class Placing(Struct, kw_only=True):
    """How one person fared. Someone who has been erased has no id and no name."""

    match_id: str
    number: int
    guild_id: int
    channel_id: int
    game: str
    solo: bool
    finished_at: int
    user_id: int | None
    name: str
    seat: int
    part: Part
    # Those who are placed last come after all the seats.
    place: int
    # None unless they held the seat from the first move to the last.
    score: int | None = None
    # The variant in which the score counts for means and records, if it was all their own work.
    variant: str | None = None
    # The strongest computer that they beat in winning, if the score was all their own work.
    beaten: Level | None = None
    # The median of the seconds that their moves took.
    turn: int | None = None
    record: Record | None = None
    before: Skill | None = None
    after: Skill | None = None
    # None in a result from version 0.1.0, where places alone decided.
    earned: Earned | None = None


class Outcome(Struct, frozen=True):
    result: Result
    # Those who began, by seat, and then the substitutes.
    placings: list[Placing]
