"""What a player can do about a match that is not moving, whether for a fault or a silent mover."""

import discord
from discord import ButtonStyle

from bot.chat.kit import describe, discord_errors, places, requests
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.discord_errors import FAULTS
from bot.chat.kit.message import Message, Row, option
from bot.chat.play import resign, seat_changes, verbs
from bot.chat.play.votes import pace_buttons, report_asking
from bot.core.errors import Refusal
from bot.core.phrases import Phrase, Say
from bot.matches import kinds
from bot.matches.durations import PACES
from bot.matches.outbox import threads
from bot.matches.play import alarms, leaving, pings, votes
from bot.matches.start import admission
from bot.matches.table import Table
from bot.model.match import Obstacle


def remedies(ask: Ask, table: Table) -> list[str]:
    """Name what the asker can do to get a match moving."""
    seat = table.seat_of(ask.user.id)
    if seat is None or not table.match.status.under_way or table.halt is Obstacle.DAMAGED:
        return []
    if table.unreachable:
        return ["move"] if table.halt is Obstacle.DELETED else ["move", "retry"]
    if seat.level or table.halt:
        return ["resume"]
    return ["nudge"] if pings.awaited(table) not in (None, ask.user.id) else []


@action("mend", Ack.PRIVATE)
async def mend(ask: Ask) -> None:
    remedy, match_id = ask.chosen[0].split(":")
    if does := {"move": move_here, "retry": try_again, "nudge": nudge}.get(remedy):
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


def choices(table: Table, label: Say) -> list[Row]:
    """For a table whose mover has been silent for a week."""
    match = table.match
    row = [
        *seat_changes.replace_buttons(label, table),
        _wait.button(label("button-wait"), match.id, match.seq),
    ]
    return [row]


@action(verbs.NUDGE, Ack.PRIVATE)
async def nudge(ask: Ask, match_id: str) -> None:
    seen = await places.table(ask, match_id)
    if seen.player(ask.user.id) is seen.mover:
        raise Refusal("replace-yourself")
    try:
        async with ask.store.change(match_id) as table:
            held = pings.nudge(table) > table.now
        text = ask.say("nudged-later" if held else "nudged")
    except Refusal as refusal:
        text = ask.say(refusal.phrase)
    paces = [option(ask.label(f"pace-{name}"), name) for name, seconds in PACES.items() if seconds]
    menu = _propose_clock.menu(ask.label("propose-clock"), paces, match_id)
    rows: list[Row] = [[] if seen.match.pace else [menu], pace_buttons(ask.label, seen)]
    await ask.reply(Message(text, rows))


@action("propose-clock", Ack.UPDATE)
async def _propose_clock(ask: Ask, match_id: str) -> None:
    async with ask.store.change(match_id) as table:
        done = votes.ask_clock(table, ask.user, PACES[ask.chosen[0]] or 0)
    await report_asking(ask, done=done)


@action("wait", Ack.PRIVATE)
async def _wait(ask: Ask, match_id: str, seq: str) -> None:
    async with ask.store.change(match_id) as table:
        alarms.wait_longer(table, ask.user.id, int(seq))
    await ask.tell("waiting-on")


@action("ask-abandon", Ack.PRIVATE)
async def _ask_end(ask: Ask, match_id: str) -> None:
    """Answer an old button, which offered to end a match whose mover was silent."""
    table = await places.table(ask, match_id)
    table.player(ask.user.id)
    row = [
        resign.abandon.button(ask.label("button-abandon"), match_id, style=ButtonStyle.danger),
        resign.stay.button(ask.label("button-stay")),
    ]
    question = ask.say("end-question", match=describe.match_name(table.match))
    await ask.reply(Message(question, [row]))
