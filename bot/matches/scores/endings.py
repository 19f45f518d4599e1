"""Making a match's end known outside its thread."""

from bot.matches import kinds
from bot.matches.table import Table
from bot.model.match import Status
from bot.model.notices import ChannelNotice, ShowLobby
from bot.storage import outbox, preferences
from bot.storage.file.session import Session
from bot.storage.outbox import ToChannel

RESULT = "result"


async def announce(session: Session, table: Table) -> None:
    """Part of the transaction that finishes or abandons a match."""
    match = table.match
    if match.lobby_id is not None:
        table.tell(ShowLobby())
    if match.status is not Status.FINISHED or match.guild_id is None or kinds.in_dm(match):
        return
    channel_id = (await preferences.server(session, match.guild_id)).results_channel_id
    if channel_id is not None and channel_id != match.thread_id:
        address = ToChannel(match.guild_id, channel_id)
        await outbox.add_bulletin(session, address, ChannelNotice(RESULT, match.id), table.now)
