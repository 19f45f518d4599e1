"""After a backup is restored, Discord still shows turns and lobbies that the database has not."""

import logging
from contextlib import suppress

from bot.matches.log import DamagedMatch
from bot.matches.play import turns
from bot.matches.store import Store
from bot.model.match import Status
from bot.model.notices import ShowLobby
from bot.storage import bot_state, daily_posts, leagues, upkeep

log = logging.getLogger(__name__)


async def show_again(store: Store) -> None:
    """If the database has just been restored, post each lobby, turn and league as it stands."""
    async with store.database.reading(consistent=False) as session:
        if not await bot_state.read(session, "restored"):
            return
        match_ids = await upkeep.live_match_ids(session)
    # One transaction for thousands would hold the database for so long that the bot seemed frozen.
    for match_id in match_ids:
        with suppress(DamagedMatch):
            async with store.change(match_id) as table:
                if table.match.status is Status.LOBBY:
                    table.tell(ShowLobby())
                else:
                    turns.post_again(table, caller_id=0)
    async with store.writing() as session:
        await leagues.show_again(session)
        await daily_posts.assume_posted(session, store.now())
        await bot_state.write(session, "restored", 0)
    log.info("The database was restored. Unfinished matches to post again: %d", len(match_ids))
