"""What the outbox can hold. A notice gives facts; it is put into words when it is sent."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct


class Topic(StrEnum):
    FULL = "full"
    SEATED = "seated"
    VOTE = "vote"
    DECLINED = "declined"
    AWAY = "away"
    PAUSED = "paused"
    # Version 0.1.0 may have left this in the outbox. It is no longer posted.
    ALONE = "alone"
    SHELVED = "shelved"
    ABANDONED = "abandoned"
    # A vote ended with no verdict; `MatchNotice.vote` is its question.
    LAPSED = "lapsed"
    UNANSWERED = "unanswered"
    CLOCK = "clock"
    # A live table has gone slow by itself.
    SLOWED = "slowed"
    STALLED = "stalled"


class PingReason(StrEnum):
    """Why a person is wanted."""

    TURN = "turn"
    REMINDER = "reminder"
    DEADLINE = "deadline"
    BANK = "bank"
    VOTE = "vote"
    INVITATION = "invitation"
    NEWS = "news"


class _Notice(Struct, frozen=True, tag_field="kind", omit_defaults=True):
    pass


class ShowLobby(_Notice, frozen=True, tag="lobby"):
    """Bring the lobby's message up to date."""


class PostLobby(_Notice, frozen=True, tag="post-lobby"):
    """Post the message that stands in its channel for a match that started without a lobby."""


class OpenThread(_Notice, frozen=True, tag="thread"):
    """Start the match's thread from the lobby's message."""


class AddPlayers(_Notice, frozen=True, tag="players"):
    """Let the people at the table into its thread, if that is private.

    Discord pings whoever is added to a thread, so they join any other with their first turn's ping.
    """


class ArchiveThread(_Notice, frozen=True, tag="archive"):
    """Put away the thread of a match that has ended, if nothing has followed it there."""


class TurnPost(_Notice, frozen=True, tag="turn"):
    """The table after event `seq`."""

    seq: int
    pings: tuple[int, ...] = ()
    # Seats whose queued move was dropped.
    dropped: tuple[int, ...] = ()


class MatchNotice(_Notice, frozen=True, tag="news"):
    topic: Topic
    pings: tuple[int, ...] = ()
    # What it is about, as the topic needs.
    seq: int = 0
    seat: int = 0
    vote: str = ""


class Ping(_Notice, frozen=True, tag="nudge"):
    """A ping in a message of its own: a reminder, a DM, or one held over quiet hours."""

    user_id: int
    call: PingReason
    seq: int
    vote: str = ""


class Stopped(_Notice, frozen=True, tag="stopped"):
    """Tell the players why their match has stopped, outside a thread that takes no posts."""

    cause: str


class ChannelNotice(_Notice, frozen=True, tag="bulletin"):
    """A letter to a channel or a person, which the feature that owns its topic puts into words."""

    topic: str
    # What it is about, such as a league's id. It holds no person's id or name.
    subject: str = ""
    pings: tuple[int, ...] = ()


Notice: TypeAlias = (
    ShowLobby
    | PostLobby
    | OpenThread
    | AddPlayers
    | ArchiveThread
    | TurnPost
    | MatchNotice
    | Ping
    | Stopped
    | ChannelNotice
)
