"""A league's season, its players and its tables, as they are stored."""

from enum import StrEnum

from msgspec import Struct, field


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    # The tables are made, and their messages are still being posted.
    STARTING = "starting"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    # The sign-up closed without a start.
    LAPSED = "lapsed"

    @property
    def under_way(self) -> bool:
        return self in (Stage.STARTING, Stage.RUNNING)

    @property
    def live(self) -> bool:
        return self is Stage.SIGN_UP or self.under_way


class Occasion(StrEnum):
    """Why a league's player is to be pinged."""

    START = "start"
    END = "end"


class League(Struct, kw_only=True):
    """One season."""

    id: str
    guild_id: int
    channel_id: int
    organiser_id: int | None
    title: str = ""
    season: int = 1
    previous_id: str | None = None

    game: str
    options: dict[str, str] = field(default_factory=dict)
    language: str
    seats: int
    pace: int
    # None fits the length to the game and the pace.
    days: int | None = None
    # The next season's sign-up opens by itself when this one ends.
    renews: bool = True

    stage: Stage = Stage.SIGN_UP
    # When the sign-up opened and closes or, from the start on, when the season did and does.
    began_at: int = 0
    closes_at: int = 0
    # The bot's total downtime when `closes_at` was last brought up to date.
    downtime: int = 0
    # False for a season from version 0.1.0, until it has shared out the time that it has left.
    has_banks: bool = False

    # Its two messages in the channel, and whether they are to be edited.
    sign_up_id: int | None = None
    standings_id: int | None = None
    changed: bool = False
    due: int | None = None


class Entrant(Struct, kw_only=True):
    """A league's player. Someone who has been erased has no id and no name."""

    # From the start on, their place in the seeding, from 0.
    number: int
    user_id: int | None
    name: str
    # The top division is 0.
    division: int = 0
    # They left the season, or were removed from it.
    gone: bool = False
    # They used an organiser's power against their own division, and so are last in it.
    aside: bool = False
    champion: bool = False
    # A ping that is waiting until they may be disturbed.
    call: Occasion | None = None


class Finish(Struct, frozen=True):
    """How the person who began in a seat fared."""

    place: int
    score: int
    left: bool = False
    # The seats from which they take a win or a tie. Version 0.1.0 went by the places instead.
    beat: tuple[int, ...] | None = None
    tied: tuple[int, ...] = ()
    moved: bool = True


class Fixture(Struct, kw_only=True):
    """One table of a season."""

    # From 1.
    number: int
    match_id: str | None
    # By seat, the numbers of the entrants who began.
    entrants: tuple[int, ...]
    # By seat. None while it is being played, and empty if it ended with no result.
    outcome: tuple[Finish, ...] | None = None
