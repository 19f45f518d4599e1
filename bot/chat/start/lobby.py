"""The lobby's message and its buttons."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from discord import ButtonStyle

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, Row, lines, option
from bot.chat.kit.text import markdown, mention
from bot.core.game import Level
from bot.core.phrases import Phrase
from bot.matches.durations import pace_named
from bot.matches.start import admission, lobby
from bot.matches.table import Table
from bot.storage.rows import Status
from bot.words import Words


def message(table: Table, pings: Sequence[int] = ()) -> Message:
    match, game, say = table.match, table.game, markdown(table.match.language)
    chosen = (*game.narrator.options(match.options), Phrase(f"pace-{pace_named(match.pace)}"))
    heading = " · ".join([f"**{say(describe.title(game.name))}**", *map(say, chosen)])
    if match.status in (Status.CANCELLED, Status.EXPIRED):
        return Message(lines(heading, say(f"lobby-{match.status}")))
    if match.status is not Status.LOBBY:
        names = describe.names(table, say)
        if match.thread_id is None:
            return Message(lines(heading, say("verbatim", text=names)))
        started = say("lobby-started", names=names, thread=f"<#{match.thread_id}>")
        return Message(lines(heading, started))
    seated = (
        say("lobby-host" if seat.user_id == match.host_id else "lobby-seat", name=name)
        for seat, name in zip(table.seats, describe.names(table, say), strict=True)
    )
    kept = (say("lobby-invited", who=mention(user_id)) for user_id in match.invited)
    advice = say(
        "lobby-advice-dm" if match.guild_id is None else "lobby-advice",
        free=lobby.free_seats(table),
        least=min(game.seats),
    )
    text = lines(heading, say(f"{game.name}-summary"), *seated, *kept, advice)
    return Message(text, _controls(table), pings=pings)


def _controls(table: Table) -> list[Row]:
    match, label = table.match, Words(table.match.language)
    guests = (
        join.button(label("button-join"), match.id, style=ButtonStyle.primary),
        leave.button(label("button-leave"), match.id),
    )
    host = (
        start.button(label("button-start"), match.id, style=ButtonStyle.success),
        cancel.button(label("button-cancel"), match.id, style=ButtonStyle.danger),
    )
    rows: list[Row] = [host if match.guild_id is None else guests + host]
    if lobby.free_seats(table):
        levels = [option(label("lobby-level", level=level.value), level) for level in Level]
        rows.append([add_computer.menu(label("lobby-add-computer"), levels, match.id)])
    others: dict[object, str] = {
        seat.level or seat.user_id: describe.name(seat, label)
        for seat in table.seats
        if seat.user_id != match.host_id
    }
    others |= {who: label("lobby-invitation", number=n) for n, who in enumerate(match.invited, 1)}
    if others:
        options = [option(name, who) for who, name in others.items()]
        rows.append([remove.menu(label("lobby-remove"), options, match.id)])
    return rows


@asynccontextmanager
async def _pressed(ask: Ask, match_id: str, *, sitting: bool = False) -> AsyncIterator[Table]:
    """Change a lobby. The courier edits its message, so that edits arrive in order."""
    await places.table(ask, match_id)
    pressed = ask.interaction.message
    newcomer = ask.user.id if sitting else None
    async with admission.changing(ask.club, match_id, pressed and pressed.id, newcomer) as table:
        yield table


@action("join", Ack.UPDATE)
async def join(ask: Ask, match_id: str) -> None:
    async with _pressed(ask, match_id, sitting=True) as table:
        lobby.join(table, ask.user)
    await ask.tell("joined")


@action("leave", Ack.UPDATE)
async def leave(ask: Ask, match_id: str) -> None:
    async with _pressed(ask, match_id) as table:
        lobby.leave(table, ask.user.id)


@action("start", Ack.UPDATE)
async def start(ask: Ask, match_id: str) -> None:
    places.require_rights(ask)
    async with _pressed(ask, match_id) as table:
        lobby.start(table, ask.user.id, ask.club.rng)


@action("cancel", Ack.UPDATE)
async def cancel(ask: Ask, match_id: str) -> None:
    async with _pressed(ask, match_id) as table:
        lobby.cancel(table, ask.user.id)


@action("add-computer", Ack.UPDATE)
async def add_computer(ask: Ask, match_id: str) -> None:
    async with _pressed(ask, match_id) as table:
        lobby.add_computer(table, ask.user.id, Level(ask.chosen[0]))


@action("remove", Ack.UPDATE)
async def remove(ask: Ask, match_id: str) -> None:
    who = ask.chosen[0]
    async with _pressed(ask, match_id) as table:
        lobby.remove(table, ask.user.id, int(who) if who.isdigit() else Level(who))
