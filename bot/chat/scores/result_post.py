"""A match's result outside its thread: in place of its lobby, and in the results channel."""

from contextlib import suppress

import discord

from bot.chat.kit import bulletins, describe, discord_errors, visibility
from bot.chat.kit.bulletins import Posting
from bot.chat.kit.message import Message, lines
from bot.chat.kit.text import markdown
from bot.chat.scores import replay, result_text, score
from bot.core.errors import Refusal
from bot.matches.scores import lookups, placings
from bot.matches.scores.counting import RESULT
from bot.matches.table import Table
from bot.model.match import Status
from bot.storage.outbox import ToChannel
from bot.words import Words


def message(table: Table) -> Message:
    """The result of a match that has been finished or abandoned."""
    match, say, label = table.match, markdown(table.match.language), Words(table.match.language)
    verdict = placings.verdict_of(table)
    in_thread = match.thread_id not in (None, match.channel_id)
    text = lines(
        f"**{say(describe.match_name(match))}**" + f" · <#{match.thread_id}>" * in_thread,
        result_text.winner(table, verdict, say),
        say("result-none") if match.status is Status.ABANDONED else None,
        " · ".join(result_text.totals(verdict, describe.credited(table, say), say).values()),
    )
    buttons = [score.sheet_button(label, match.id), replay.button(label, match.id)]
    return Message(text, [buttons] if table.position.moves else [])


@bulletins.poster(RESULT)
async def _post(posting: Posting) -> None:
    address, store = posting.address, posting.services.store
    assert isinstance(address, ToChannel)
    # Until the gateway has sent the server, nothing is known of who reads its channels.
    await posting.client.wait_until_ready()
    guild = posting.client.get_guild(address.guild_id)
    if guild is not None and guild.unavailable:
        raise TimeoutError(f"server {guild.id} is unavailable")
    sight = await visibility.everyone_in(store, guild, address.channel_id, address.channel_id)
    # A match that is out of sight, or has been erased, is not posted.
    with suppress(Refusal):
        table = await lookups.table(store, sight, posting.bulletin.subject)
        try:
            await posting.send(message(table))
        except discord.HTTPException as error:
            if error.code not in discord_errors.BLOCKED_BY_AUTOMOD:
                raise
            await posting.send(message(describe.nameless(table)))
