"""Which letters go next, given those that are on their way."""

from collections import Counter
from collections.abc import Collection, Iterable

from bot.matches.store import Store
from bot.storage import outbox
from bot.storage.outbox import Due

# How many letters may be on their way at once. Posts are counted apart from other letters, and by
# server, so that neither reminders nor one busy server can hold up a turn.
_POSTS_AT_ONCE = 32
_POSTS_OF_A_SERVER = 10
_OTHERS_AT_ONCE = 16


async def next_letters(
    store: Store, under_way: Collection[Due], lanes: Iterable[str], destinations: Iterable[int]
) -> list[Due]:
    """As many as there is room for, due or not, but none of these lanes and destinations."""
    # Note what is busy before the query, or a letter delivered during it could be sent again.
    posts = sum(due.is_post for due in under_way)
    room = _POSTS_AT_ONCE - posts, _OTHERS_AT_ONCE - (len(under_way) - posts)
    busy_lanes = {*lanes, *(due.letter.lane for due in under_way)}
    busy_destinations = {*destinations, *(due.destination for due in under_way)}
    busy_servers = _full_servers(under_way)
    async with store.database.reading(consistent=False) as session:
        return await outbox.choose(
            session,
            *room,
            busy_lanes=busy_lanes,
            busy_destinations=busy_destinations,
            busy_servers=busy_servers,
        )


def has_room(due: Due, under_way: Collection[Due]) -> bool:
    taken = any(other.destination == due.destination for other in under_way)
    return not taken and not (due.is_post and due.guild_id in _full_servers(under_way))


def _full_servers(under_way: Collection[Due]) -> set[int]:
    posts = Counter(due.guild_id for due in under_way if due.is_post)
    return {server for server, count in posts.items() if server and count >= _POSTS_OF_A_SERVER}
