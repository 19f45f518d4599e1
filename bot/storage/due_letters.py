"""The statement that chooses which letters of the outbox go next."""

import json
from collections.abc import Collection

from msgspec import Struct

from bot.storage import outbox
from bot.storage.database import Session
from bot.storage.outbox import Letter


class Due(Struct, frozen=True):
    letter: Letter
    # The channel or thread that it goes to or, for a nudge or a DM, the person.
    destination: int
    guild_id: int | None

    @property
    def is_post(self) -> bool:
        """Whether it is one of a match's own posts, which go before all else."""
        return self.letter.lane == self.letter.match_id


_DESTINATION = """coalesce(CASE
    WHEN match_id IS NULL THEN coalesce(outbox.channel_id, outbox.user_id)
    WHEN json_valid(notice) THEN CASE json_extract(notice, '$.kind')
        WHEN 'nudge' THEN json_extract(notice, '$.user_id')
        WHEN 'turn' THEN thread_id WHEN 'news' THEN thread_id
        WHEN 'players' THEN thread_id WHEN 'archive' THEN thread_id
    END END, matches.channel_id)"""


def _soonest(condition: str, limit: str) -> str:
    return f"""SELECT * FROM (
        SELECT outbox.*, {_DESTINATION} AS destination,
            coalesce(matches.guild_id, outbox.guild_id) AS server
        FROM outbox LEFT JOIN matches ON matches.id = match_id
        WHERE outbox.due IS NOT NULL AND {condition}
            AND lane NOT IN (SELECT value FROM json_each(?1))
            AND destination NOT IN (SELECT value FROM json_each(?2))
        ORDER BY outbox.due, outbox.id LIMIT {limit})"""


_POSTS = "lane = match_id AND coalesce(server, 0) NOT IN (SELECT value FROM json_each(?3))"
_NEXT = f"{_soonest(_POSTS, '?4')} UNION ALL {_soonest('lane IS NOT match_id', '?5')}"


async def choose(
    session: Session,
    posts: int,
    others: int,
    *,
    busy_lanes: Collection[str],
    busy_destinations: Collection[int],
    busy_servers: Collection[int],
) -> list[Due]:
    """So many posts and then so many other letters, each by when they are due.

    What is busy is left out here, so that no backlog can hide the letters behind it.
    """
    busy = (json.dumps(list(each)) for each in (busy_lanes, busy_destinations, busy_servers))
    rows = await session.all(_NEXT, *busy, posts, others)
    return [Due(outbox.letter_from(row), row["destination"], row["server"]) for row in rows]
