"""Starting from outside the lobby's message: the prompt to start, and its button."""

from collections.abc import Awaitable, Callable

import discord
from discord import ButtonStyle

from bot.chat.kit import describe, discord_errors, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, lines
from bot.chat.kit.text import markdown, mention, relative
from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.matches.play import lobby_clock
from bot.matches.start import admission, lobby, roll_call
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.match import Status
from bot.words import Words


async def show(
    client: discord.Client, store: Store, table: Table, post: Callable[..., Awaitable[int]]
) -> None:
    """Delete a stale prompt, and post a new one. It is safe to repeat. Raises FAULTS."""
    match, state = table.match, table.match.lobby
    channel = client.get_partial_messageable(describe.lobby_channel(match))
    if state.posted:
        number, message_id = state.posted
        if state.call and number == state.calls:
            return
        try:
            await channel.get_partial_message(message_id).delete()
        except discord.HTTPException as error:
            if discord_errors.passing(error):
                raise
        await lobby.note_posted(store, match.id, None)
    if state.call:
        post_id = await post(channel, _message(table), nonce=f"{match.id}-{state.calls}")
        await lobby.note_posted(store, match.id, (state.calls, post_id))


def _message(table: Table) -> Message:
    """Word the prompt, with nothing that users wrote, so that no server's filter refuses it."""
    match, state = table.match, table.match.lobby
    text = markdown(match.language)(
        f"call-{state.call}",
        game=describe.title(match.game),
        link=describe.link(match),
        seats=len(table.seats),
        when=relative(lobby_clock.expires_at(table)),
    )
    does, key = (
        (_here, "button-here") if roll_call.under_way(table) else (elsewhere, "button-start")
    )
    start = does.button(Words(match.language)(key), match.id, style=ButtonStyle.success)
    rows = [[start]] if lobby_clock.has_enough(table) else []
    return Message(lines(text, " ".join(map(mention, state.pings))), rows, pings=state.pings)


@action("start-from", Ack.PRIVATE)
async def elsewhere(ask: Ask, match_id: str) -> None:
    """Start a match from a button that is not on the lobby's own message."""
    await places.table(ask, match_id)
    async with admission.changing(ask.store, match_id) as table:
        question = start_or_ask(ask, table)
    await ask.reply(question or _started(ask, table))


@action("here", Ack.PRIVATE)
async def _here(ask: Ask, match_id: str) -> None:
    await places.table(ask, match_id)
    async with admission.changing(ask.store, match_id) as table:
        if table.seat_of(ask.user.id) is None:
            raise Refusal("start-first")
        lobby.join(table, ask.user)
    await ask.reply(_started(ask, table))


@action("start-alone", Ack.UPDATE)
async def _start_alone(ask: Ask, match_id: str) -> None:
    async with admission.changing(ask.store, match_id) as table:
        lobby.start(table, ask.user.id, ask.store.rng)
    await ask.reply(_started(ask, table))


def start_or_ask(ask: Ask, table: Table) -> Message | None:
    """Start the match, or else give the question that must be answered first."""
    match = table.match
    if lobby.may_start(table, ask.user.id) and lobby.strands_guests(table):
        guests = tuple(map(mention, match.invited))
        question = ask.say("start-alone-question", who=guests, count=len(guests))
        label = ask.label("button-start-alone")
    elif lobby.may_start(table, ask.user.id) and lobby.would_be_solo(table):
        question = ask.say("start-solo-question", size=match.size or 0)
        label = ask.label("button-start-solo")
    else:
        lobby.start(table, ask.user.id, ask.store.rng)
        return None
    return Message(question, [[_start_alone.button(label, match.id)]])


def awaited(table: Table) -> Phrase:
    """Say for whom a live table's start is waiting."""
    return Phrase("lobby-awaited", who=tuple(map(mention, table.match.lobby.missing)))


def _started(ask: Ask, table: Table) -> Message:
    if table.match.status is Status.LOBBY:
        return Message(ask.say(awaited(table) if roll_call.under_way(table) else "joined"))
    return Message(ask.say("started", link=describe.link(table.match)))
