"""Bringing people and open tables together."""

from collections.abc import Sequence
from contextlib import suppress

from bot.core.errors import Refusal
from bot.core.game import Level
from bot.matches.start import admission, lobby, servers
from bot.matches.store import Store
from bot.matches.table import Table, User
from bot.model.match import Match, Status
from bot.storage import lobbies
from bot.storage.file.database import StorageFailure
from bot.storage.visibility import Sight

# How many open tables a new one is compared with.
_COMPARED = 10


async def find(store: Store, sight: Sight, game: str | None = None) -> list[str]:
    """The ids of the matches that a reader could join, with the quickest to start first."""
    most = {name: max(each.seats) for name, each in store.games.items() if game in (None, name)}
    async with store.database.reading(consistent=False) as session:
        return await lobbies.joinable(session, sight, most)


async def require_sight(store: Store, sight: Sight, match_id: str) -> None:
    """Check that the reader may still see a match that they were offered. Raises Refusal."""
    async with store.database.reading(consistent=False) as session:
        if not await lobbies.sees(session, sight, match_id):
            raise Refusal("no-such-match")


async def join(
    store: Store, sight: Sight, match_id: str, user: User, instead_of: str | None = None
) -> Table:
    """Join an offered table, and cancel the user's own lobby, `instead_of`, if they sat alone."""
    await require_sight(store, sight, match_id)
    async with admission.changing(store, match_id, newcomer=user.id) as table:
        lobby.join(table, user)
    if instead_of:
        with suppress(Refusal, StorageFailure):
            async with store.change(instead_of) as own:
                if own.user_ids == [user.id]:
                    lobby.cancel(own, user.id)
    return table


async def fitting(store: Store, sight: Sight, wanted: Match) -> Table | None:
    """An open table of the same game, with all that the new one's host has chosen."""
    for table in await store.look_at_all((await find(store, sight, wanted.game))[:_COMPARED]):
        match = table.match
        if (
            match.status is Status.LOBBY
            and match.kind is wanted.kind
            and wanted.options.items() <= match.options.items()
            and wanted.size in (None, match.size)
            and (wanted.pace == match.pace or not (wanted.pace or table.plays_live))
        ):
            return table
    return None


async def open_and_announce(
    store: Store,
    match: Match,
    host: User,
    invited: Sequence[int],
    computers: Sequence[Level],
    *,
    public: bool,
) -> tuple[Table, tuple[int, ...], int | None]:
    """Open a lobby. Gives its table, and the people and the role that its message may ping."""
    async with store.writing() as session:
        table, called = await admission.open_in(store, session, match, host, invited, computers)
        role_id = None
        if public and match.guild_id is not None and wants_strangers(table):
            role_id = await servers.claim_role_ping(session, match.guild_id, table.now)
    return table, called, role_id


def wants_strangers(table: Table) -> bool:
    """Whether a table has a free seat, and its host came alone or chose its size."""
    alone = len(table.seats) == 1 and not table.match.invited and not table.match.lobby.order
    return lobby.free_seats(table) > 0 and (alone or table.match.size is not None)
