"""The lobby's message and its buttons."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from discord import ButtonStyle

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, Row, lines
from bot.chat.kit.text import markdown, mention, relative
from bot.chat.play import verbs
from bot.chat.scores import score
from bot.chat.start import start_prompt, terms
from bot.core.game import Level
from bot.core.phrases import Phrase
from bot.matches import kinds
from bot.matches.durations import DAY, MINUTE, pace_named
from bot.matches.play import lobby_clock
from bot.matches.start import admission, length, lobby, roll_call
from bot.matches.table import Table
from bot.model.match import Status
from bot.words import Words


def message(table: Table, pings: Sequence[int] = ()) -> Message:
    match, game, say = table.match, table.game, markdown(table.match.language)
    heading = terms.heading(table, say)
    if match.status in (Status.CANCELLED, Status.EXPIRED):
        return Message(lines(heading, say(f"lobby-{match.status}", pace=pace_named(match.pace))))
    if not match.status.live:
        return score.result(table)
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
    suggestion = say("lobby-beginner") if _suggests_friendly(table) else None
    closes = relative(lobby_clock.expires_at(table))
    live = say("lobby-live", when=closes) if table.plays_live else None
    about = say(f"{game.name}-summary"), say(_length(table))
    text = lines(heading, *about, *seated, *kept, _advice(table), live, suggestion)
    return Message(text, _controls(table), pings=pings)


def _length(table: Table) -> Phrase:
    seconds, seats, looks = length.likely(table)
    if not looks:
        span = Phrase("length-minutes", count=max(round(seconds / (5 * MINUTE)), 1) * 5)
    elif seconds < 14 * DAY:
        span = Phrase("length-days", count=max(round(seconds / DAY), 1))
    else:
        span = Phrase("length-weeks", count=round(seconds / (7 * DAY)))
    return Phrase("lobby-length", span=span, seats=seats, looks=looks)


def _advice(table: Table) -> str:
    match = table.match
    if roll_call.under_way(table):
        return markdown(match.language)(start_prompt.awaited(table))
    if match.guild_id is None:
        key = "lobby-advice-dm"
    elif match.lobby.anyone_starts:
        key = "lobby-advice-anyone"
    else:
        key = "lobby-advice-sized" if match.size else "lobby-advice"
    least = 1 if lobby_clock.has_enough(table) else min(table.game.seats)
    free, seated = lobby.free_seats(table), len(table.seats)
    return markdown(match.language)(key, free=free, least=least, seated=seated)


def _suggests_friendly(table: Table) -> bool:
    match = table.match
    return match.lobby.has_beginner and kinds.policy(match).rated and not kinds.in_dm(match)


def _controls(table: Table) -> list[Row]:
    """Five at most. A DM has nobody to join or leave, which makes room for the host's."""
    match, label = table.match, Words(table.match.language)
    begin = start.button(label("button-start"), match.id, style=ButtonStyle.success)
    more = (
        verbs.how_to_play(label, match.game, match.id),
        terms.change.button(label("button-change"), match.id),
    )
    if match.guild_id is not None:
        sit = join.button(label("button-join"), match.id, style=ButtonStyle.primary)
        return [[sit, leave.button(label("button-leave"), match.id), begin], more]
    close = cancel.button(label("button-cancel"), match.id, style=ButtonStyle.danger)
    levels = terms.computers(table, label)
    menu = [add_computer.menu(label("lobby-add-computer"), levels, match.id)] if levels else []
    return [[begin, close], more, menu]


@asynccontextmanager
async def _pressed(ask: Ask, match_id: str, *, sitting: bool = False) -> AsyncIterator[Table]:
    """Change a lobby. Its message is left to the courier, so that edits arrive in order."""
    await places.table(ask, match_id)
    pressed = ask.interaction.message.id if ask.interaction.message else None
    newcomer = ask.user.id if sitting else None
    async with admission.changing(ask.store, match_id, pressed, newcomer) as table:
        yield table


def seated(table: Table) -> Phrase:
    """What to tell someone who has just sat down."""
    if roll_call.under_way(table):
        return start_prompt.awaited(table)
    if table.match.status is Status.LOBBY:
        return Phrase("joined")
    return Phrase("joined-and-started", link=describe.link(table.match))


@action("join", Ack.UPDATE)
async def join(ask: Ask, match_id: str) -> None:
    async with _pressed(ask, match_id, sitting=True) as table:
        lobby.join(table, ask.user)
    await ask.tell(seated(table))


@action("leave", Ack.UPDATE)
async def leave(ask: Ask, match_id: str) -> None:
    async with _pressed(ask, match_id) as table:
        lobby.leave(table, ask.user.id)


# Lobbies that were posted with Accept and Decline keep those buttons.
_accept = action("accept", Ack.UPDATE)(join.handler)
_decline = action("decline", Ack.UPDATE)(leave.handler)


@action("start", Ack.UPDATE)
async def start(ask: Ask, match_id: str) -> None:
    places.require_rights(ask)
    async with _pressed(ask, match_id) as table:
        question = start_prompt.start_or_ask(ask, table)
    if question:
        await ask.add(question)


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
    """Answer the menu that older lobbies have on their own message."""
    async with _pressed(ask, match_id) as table:
        lobby.remove(table, ask.user.id, terms.player_in(ask.chosen[0]))
