"""What people have chosen in `/settings` and servers in `/admin`, and what players are called."""

from enum import StrEnum

from msgspec import Struct, field


class Reminders(StrEnum):
    OFTEN = "often"
    USUAL = "usual"
    SELDOM = "seldom"
    NEVER = "never"


class Person(Struct):
    user_id: int
    # None follows the person's Discord.
    language: str | None = None
    time_zone: str = "UTC"
    # When quiet hours begin and end, in minutes after local midnight.
    quiet: tuple[int, int] | None = None
    reminders: Reminders = Reminders.USUAL
    by_dm: bool = False
    away_until: int = 0


class Server(Struct):
    guild_id: int
    # Where matches may start; anywhere if empty.
    channels: list[int] = field(default_factory=list)
    language: str | None = None
    pace: int | None = None
    # When the bot was removed.
    left_at: int | None = None
    results_channel_id: int | None = None
    # The role to ping for a new open table, and when that was last done.
    role_id: int | None = None
    role_pinged_at: int = 0


class DailyPost(Struct):
    guild_id: int
    # The manager's, for a server that has no default language.
    language: str
    time_zone: str
    hour: int = 0
    # None while it is off.
    channel_id: int | None = None
    # Who last set it, and when. They are told if it cannot be posted.
    manager_id: int | None = None
    set_at: int = 0
    posted_at: int = 0
    # When it was turned on, or was last a round-up.
    week_began_at: int = 0
    # Its channel did not take the last post.
    refused: bool = False
    due: int | None = None


class Player(Struct, frozen=True):
    user_id: int
    guild_id: int
    nickname: str
    username: str
    # What the bot calls them.
    name: str = ""
