"""The ways back into a match that has stopped: nudge, resume, try again, or move it."""

import discord

from bot.chat.kit import describe, discord_errors, places, requests
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.discord_errors import FAULTS
from bot.chat.play import waiting
from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.matches import kinds
from bot.matches.outbox import threads
from bot.matches.play import leaving, pings
from bot.matches.start import admission
from bot.matches.table import Table
from bot.model.match import Obstacle


def remedies(ask: Ask, table: Table) -> list[str]:
    """Name what the asker can do to get a match moving."""
    seat = table.seat_of(ask.user.id)
    if seat is None or not table.match.status.under_way:
        return []
    if table.unreachable:
        return ["move"] if table.halt is Obstacle.DELETED else ["move", "retry"]
    if seat.level or table.halt:
        return ["resume"]
    return ["nudge"] if pings.awaited(table) not in (None, ask.user.id) else []


@action("mend", Ack.PRIVATE)
async def mend(ask: Ask) -> None:
    remedy, match_id = ask.chosen[0].split(":")
    if does := {"move": move_here, "retry": try_again, "nudge": waiting.nudge}.get(remedy):
        await does.handler(ask, match_id)
        return
    async with ask.store.change(match_id) as table:
        leaving.resume(table, ask.user.id)
    await _tell(ask, "games-mended", match_id)


@action("try-thread", Ack.PRIVATE)
async def try_again(ask: Ask, match_id: str) -> None:
    await threads.retry(ask.store, match_id, ask.user.id)
    await _tell(ask, "games-retrying", match_id)


@action("move-here", Ack.PRIVATE)
async def move_here(ask: Ask, match_id: str) -> None:
    # A press that Discord delivers twice must not open two threads.
    if not await ask.acknowledge():
        return
    await _move_here(ask, await ask.store.look(match_id))
    await _tell(ask, "games-mended", match_id)


async def _tell(ask: Ask, key: str, match_id: str) -> None:
    await ask.tell(Phrase(key, link=describe.link((await ask.store.look(match_id)).match)))


async def _move_here(ask: Ask, table: Table) -> None:
    match = table.match
    threads.require_movable(table, ask.user.id)
    if ask.guild_id != (None if kinds.in_dm(match) else match.guild_id):
        raise Refusal("move-within-server")
    places.require_rights(ask)
    await places.require_membership(ask)
    if ask.guild_id is not None:
        await admission.require_channel(ask.store, ask.guild_id, places.parent_id(ask))
    place = await _new_thread(ask, table) if places.has_threads(ask) else ask.interaction.channel
    await places.note_if_public(ask, place)
    thread_id = place.id if place else ask.channel_id
    await threads.move(ask.store, match.id, ask.user.id, places.parent_id(ask), thread_id)


async def _new_thread(ask: Ask, table: Table) -> discord.Thread:
    try:
        return await requests.open_thread(ask.interaction.client, table, ask.channel_id, None)
    except FAULTS as error:
        raise Refusal("try-again" if discord_errors.passing(error) else "no-new-thread") from None
