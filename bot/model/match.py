"""A match and its seats, as they are stored. Times are whole seconds since 1970."""

from enum import StrEnum

from msgspec import Struct, field

from bot.core.game import Level, Setup


class Status(StrEnum):
    LOBBY = "lobby"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    PLAYING = "playing"
    SHELVED = "shelved"
    FINISHED = "finished"
    ABANDONED = "abandoned"

    @property
    def live(self) -> bool:
        return self in (Status.LOBBY, Status.PLAYING, Status.SHELVED)

    @property
    def under_way(self) -> bool:
        return self in (Status.PLAYING, Status.SHELVED)


class Kind(StrEnum):
    """`bot/matches/kinds.py` says what each counts for and allows."""

    ORDINARY = "ordinary"
    FRIENDLY = "friendly"
    DAILY = "daily"
    PRACTICE = "practice"
    LEAGUE = "league"

    @property
    def personal(self) -> bool:
        """Whether it is one person's, and played in their DM beside any other match."""
        return self in (Kind.DAILY, Kind.PRACTICE)


# As SQL, for a match that is not personal. Two indexes have this same condition.
SHARED = "kind NOT IN ('daily', 'practice')"


class Pause(StrEnum):
    """Why a match is waiting for a person to wake it."""

    TIMED_OUT = "timed-out"
    # Only in a match from version 0.1.0, where the last person had to claim their win.
    ALONE = "alone"


class Obstacle(StrEnum):
    """Why the bot cannot post in a match's thread."""

    FAILING = "failing"
    LOCKED = "locked"
    CLOSED = "closed"
    DELETED = "deleted"
    # The match's own rows cannot be read, so this one is never stored.
    DAMAGED = "damaged"


# Why a match is not moving. No two of their values are the same.
Halt = Obstacle | Status | Pause


class Question(StrEnum):
    UNDO = "undo"
    ABANDON = "abandon"
    REPLACE = "replace"
    TAKE_OVER = "take-over"
    CLOCK = "clock"
    LIVE = "live"
    SLOW = "slow"


class Vote(Struct):
    """A question that is waiting for the players' answers."""

    id: str
    question: Question
    asker_id: int
    asker_name: str
    seat: int
    waiting: list[int]
    # The seconds a turn that are proposed.
    pace: int | None = None
    # Since when it could be answered, and the bot's total downtime then.
    asked_at: int | None = None
    downtime: int = 0
    # The message that has its buttons.
    post_id: int | None = None


class Clock(Struct):
    """The time that the present turn has taken."""

    began: int = 0
    # The seconds that counted, up to `read_at`: no pauses, absences or downtime.
    used: int = 0
    read_at: int = 0
    # The bot's total downtime at `read_at`.
    downtime: int = 0
    # Downtime that a relaxed match has counted in `used`.
    excused: int = 0
    # In a league: what the turn has cost its player's bank, and for how long that has stood still.
    banked: int = 0
    held: int = 0
    # `used` at the last reminder.
    reminded: int = 0
    warned: bool = False
    expired: bool = False
    # With a deadline: the turn's post, or a ping that comes apart from it, is still to arrive.
    unposted: bool = False
    unpinged: bool = False
    # How many posts of this turn in a row have gone without their picture.
    boardless: int = 0
    # The cause of a stop that the players have been told of, since a post last arrived.
    told: str = ""
    # When somebody last nudged this turn's player.
    nudged_at: int | None = None
    # The silence after which the others are asked what to do, if more than the usual week.
    # None once they have been asked.
    patience: int | None = 0


class Reason(StrEnum):
    """Why those in a lobby are called to start it."""

    FULL = "full"
    ANSWERED = "answered"
    NEW_HOST = "new-host"
    ANYONE = "anyone"
    EXPIRING = "expiring"
    # A live match is about to start, and they must say that they are there.
    ROLL = "roll"


class Lobby(Struct, omit_defaults=True):
    """What only a lobby needs. It names those seated or invited, and nobody once it closes."""

    # The names of those invited, where they are known.
    names: dict[int, str] = field(default_factory=dict)
    # For a rematch, the people's ids and the computers' levels, in the order that they will play.
    order: list[int | Level] = field(default_factory=list)
    # Someone at the table has never played this game.
    has_beginner: bool = False
    # The server's default sheets by the number of players, unless the host has chosen a sheet.
    default_sheets: dict[int, str] = field(default_factory=dict)
    # The host's sheet is one on which the match cannot be rated.
    own_sheet: bool = False
    # It is a day old, so anyone seated may start it.
    anyone_starts: bool = False
    # When those seated were told that it would expire.
    warned_at: int | None = None
    # The latest call to start, whom it pings, and how many calls there have been.
    call: Reason | None = None
    pings: list[int] = field(default_factory=list)
    calls: int = 0
    # The number of the call that stands in the channel, and its message.
    posted: tuple[int, int] | None = None
    # At a live table: since when it has been one, when each person last said that they were
    # there, and whom its start is waiting for.
    live_since: int = 0
    here: dict[int, int] = field(default_factory=dict)
    missing: list[int] = field(default_factory=list)


class QueuedMove(Struct, frozen=True):
    """A move queued for the player's next turn."""

    move: str
    meaning: str
    # The moves to try, in order, if this one does not hold. They have none of their own.
    fallbacks: tuple["QueuedMove", ...] = ()


class Seat(Struct, kw_only=True):
    """With both a user and a level, the computer is keeping the seat for a player who timed out."""

    number: int
    user_id: int | None = None
    name: str = ""
    level: Level | None = None
    # Its player left for good.
    vacated: bool = False
    score: int = 0
    timeouts: int = 0
    active_at: int = 0
    away_until: int = 0
    away_used: int = 0
    # In a league, the seconds left for all of its turns, and how few are worth a warning.
    bank: int | None = None
    low_bank: int = 0
    # Proposals from or for this seat that were not agreed, and when the first of them was made.
    proposals: int = 0
    proposed_at: int = 0
    plan: QueuedMove | None = None

    @property
    def on_offer(self) -> bool:
        """Whether a newcomer may ask for it. They could not play on a bank that is used up."""
        return self.vacated and self.bank != 0


class Match(Struct, kw_only=True):
    id: str
    game: str
    options: dict[str, str]
    language: str
    kind: Kind = Kind.ORDINARY
    # What its host called it. One with no title goes by its serial number in its server.
    title: str = ""
    serial: int | None = None
    # How many seats the host wants, if they said.
    size: int | None = None
    # Seconds for a turn; None is relaxed.
    pace: int | None = None
    # The pace to which a live match goes back.
    slow_pace: int | None = None
    # The UTC day, if this is a try at a daily deal.
    daily: str | None = None
    host_id: int | None
    created_at: int

    guild_id: int | None
    # The channel whose readers may see the match: a thread's parent, or a DM.
    channel_id: int
    lobby_id: int | None = None
    # Where it is played. None while a lobby has no thread yet.
    thread_id: int | None = None
    # The post that carries the present buttons.
    post_id: int | None = None

    invited: list[int] = field(default_factory=list)
    setup: Setup | None = None
    status: Status = Status.LOBBY
    pause: Pause | None = None
    obstacle: Obstacle | None = None
    # Its players were told that its rows cannot be read, and it has not been saved since.
    unreadable: bool = False
    # A hint or an undo was used.
    assisted: bool = False
    votes: list[Vote] = field(default_factory=list)
    clock: Clock = field(default_factory=Clock)

    # The rest sums up the log and the clock, for lists and timers.
    # The event that made the present position. Buttons and moves name the one they are for.
    seq: int = 0
    mover: int | None = None
    active_at: int = 0
    deadline: int | None = None
    due: int | None = None
    think_at: int | None = None

    lobby: Lobby = field(default_factory=Lobby)
