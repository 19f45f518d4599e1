"""Opening a lobby, within the limits that keep one person or server from crowding out the rest."""

from collections.abc import Iterable

from bot.core.errors import Refusal
from bot.core.game import Level
from bot.matches.club import Club
from bot.matches.durations import MINUTE
from bot.matches.play import pings
from bot.matches.start import lobby
from bot.matches.table import Table, User
from bot.storage import matches, preferences
from bot.storage.database import Session
from bot.storage.notices import Call
from bot.storage.rows import Match, Status

MATCHES_PER_PERSON = 200
MATCHES_PER_SERVER = 2000


async def open_lobby(
    club: Club,
    match: Match,
    host: User,
    invited: Iterable[int] = (),
    computers: Iterable[Level] = (),
) -> tuple[Table, tuple[int, ...]]:
    """Gives the table, and those whom its message may ping. Raises Refusal."""
    table = club.new_table(match)
    table.game.dealer.check(match.options)
    lobby.gather(table, host, invited, computers)
    async with club.writing() as session:
        await require_room(session, host.id)
        if match.guild_id is not None:
            await require_allowed(session, match.guild_id, match.channel_id)
            if await matches.count_in(session, match.guild_id) >= MATCHES_PER_SERVER:
                raise Refusal("server-limit", limit=MATCHES_PER_SERVER)
        if match.thread_id is not None:
            await _require_free(club, session, match.thread_id)
        for guest in match.invited:
            table.people[guest] = await preferences.person(session, guest)
        called = pings.call(table, match.invited, Call.INVITATION)
        await club.save(session, table)
    return table, called


async def require_room(session: Session, user_id: int) -> None:
    if await matches.count_of(session, user_id) >= MATCHES_PER_PERSON:
        raise Refusal("person-limit", limit=MATCHES_PER_PERSON)


async def require_allowed(session: Session, guild_id: int, channel_id: int) -> None:
    allowed = (await preferences.server(session, guild_id)).channels
    if allowed and channel_id not in allowed:
        raise Refusal("channel-not-allowed", channels=tuple(f"<#{each}>" for each in allowed))


async def _require_free(club: Club, session: Session, thread_id: int) -> None:
    other = await matches.occupying(session, thread_id)
    if other is None:
        return
    async with club.change_in(session, other) as table:
        match = table.match
        # A crash can leave a lobby whose message was never sent, and which nobody can cancel.
        unseen = match.status is Status.LOBBY and match.lobby_id is None
        if not (unseen and table.now > match.created_at + MINUTE):
            raise Refusal("thread-in-use")
        lobby.close(table)
