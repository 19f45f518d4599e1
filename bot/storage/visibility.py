"""Which matches a reader may see. The rule stands here once, as SQL for the lookups to share."""

import json
from dataclasses import dataclass

from bot.model.match import SHARED
from bot.storage.file.session import Session


@dataclass(frozen=True)
class Sight:
    """One person in one place or, with no `user_id`, everyone who reads that place."""

    guild_id: int | None
    user_id: int | None
    # The channel or thread in which the question is asked.
    here: int
    # The channels that they can view, and those whose private threads they can view too.
    channels: tuple[int, ...]
    moderated: tuple[int, ...] = ()

    @property
    def values(self) -> tuple[object, ...]:
        """The parameters ?1 to ?5 of a statement that uses `SEEN`."""
        listed = map(json.dumps, (self.channels, self.moderated))
        return (self.guild_id, self.user_id, self.here, *listed)


# A thread that is started from a message has that message's id, and is always public.
_PUBLIC = """(
    matches.thread_id IS NULL OR matches.thread_id IS matches.lobby_id
    OR matches.thread_id = matches.channel_id
    OR matches.thread_id IN (SELECT thread_id FROM public_threads)
)"""
# Lobbies too. A DM also shows what its person is playing anywhere else.
IN_SIGHT = f"""(
    matches.thread_id = ?3 OR matches.guild_id = ?1 AND CASE
    WHEN NOT matches.{SHARED}
    THEN matches.daily IS NOT NULL AND matches.status = 'finished' OR matches.host_id = ?2
    ELSE +matches.channel_id IN (SELECT value FROM json_each(?4)) AND (
        {_PUBLIC}
        OR +matches.channel_id IN (SELECT value FROM json_each(?5))
        OR EXISTS (SELECT 1 FROM seats WHERE match_id = matches.id AND +user_id = ?2)
    ) END OR ?1 IS NULL AND EXISTS
    (SELECT 1 FROM seats WHERE match_id = matches.id AND +user_id = ?2 AND +live = 1)
)"""
SEEN = f"matches.setup IS NOT NULL AND {IN_SIGHT}"
# The same rule for a real table's result.
SCORECARD_SEEN = """kept_at IS NOT NULL AND (
    place_id = ?3 OR guild_id = ?1 AND +channel_id IN (SELECT value FROM json_each(?4)) AND (
        NOT private OR +channel_id IN (SELECT value FROM json_each(?5)) OR +author_id = ?2
        OR EXISTS (SELECT 1 FROM scorecard_players WHERE card_id = id AND +user_id = ?2)
    )
)"""


async def sees(session: Session, sight: Sight, match_id: str) -> bool:
    return bool(
        await session.value(
            f"SELECT 1 FROM matches WHERE id = ?6 AND {SEEN}", *sight.values, match_id
        )
    )


async def is_private(session: Session, match_id: str) -> bool:
    """Whether a match is in a thread that its channel's readers may not be able to see."""
    return not await session.value(f"SELECT {_PUBLIC} FROM matches WHERE id = ?", match_id)


async def note_public(session: Session, guild_id: int, thread_id: int) -> None:
    await session.run("INSERT OR IGNORE INTO public_threads VALUES (?, ?)", thread_id, guild_id)


async def channels_used(session: Session, guild_id: int) -> list[int]:
    """The channels of a server that have had a match or a scorecard."""
    found: list[int] = []
    for table, counted in (("matches", SHARED), ("scorecards", "kept_at IS NOT NULL")):
        # This leaps from each channel to the next.
        least = f"SELECT min(channel_id) FROM {table} WHERE guild_id = ?1 AND {counted}"
        found += await session.column(
            f"WITH RECURSIVE used (id) AS ({least} UNION ALL"
            f" SELECT ({least} AND channel_id > used.id) FROM used WHERE used.id IS NOT NULL)"
            " SELECT id FROM used WHERE id IS NOT NULL",
            guild_id,
        )
    return sorted({*found})
