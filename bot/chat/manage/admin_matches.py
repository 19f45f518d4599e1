"""`/admin`'s list of matches by idle time, and stepping into one of them."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit import describe
from bot.chat.kit.actions import action, pager
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import MENU_OPTIONS, Message, Row, lines, option
from bot.chat.kit.text import relative
from bot.chat.manage import admin_rights
from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.matches import quitting
from bot.matches.leagues import managing
from bot.matches.manage import admin
from bot.matches.play import leaving, lobby_clock, pings
from bot.matches.start import admission, lobby
from bot.matches.table import Table
from bot.model.match import Seat, Status

# Each takes up to 330 characters, link included.
_PER_PAGE = 5


async def suggest(ask: Ask, typed: str) -> Mapping[str, str]:
    found = await admin.search(ask.store, await admin_rights.manager(ask), typed)
    return {
        table.match.id: describe.summary(table, ask.label)
        for table in await ask.store.look_at_all(found[:MENU_OPTIONS])
    }


async def look(ask: Ask, match_id: str) -> Table:
    return await admin.look(ask.store, await admin_rights.manager(ask), match_id)


@action("admin-matches", Ack.PRIVATE)
async def listing(ask: Ask) -> None:
    await _page.handler(ask, "0")


@action("admin-page", Ack.UPDATE)
async def _page(ask: Ask, number: str) -> None:
    found = await admin.search(ask.store, await admin_rights.manager(ask))
    pages = -(-len(found) // _PER_PAGE)
    at = max(min(int(number), pages - 1), 0)
    tables = await ask.store.look_at_all(found[at * _PER_PAGE :][:_PER_PAGE])
    heading = ask.say("admin-list", count=len(found))
    choices = [option(describe.summary(table, ask.label), table.match.id) for table in tables]
    menu = [_pick.menu(ask.label("admin-pick-match"), choices)] if choices else []
    text = lines(heading, *(f"- {_line(ask, table)}" for table in tables))
    await ask.reply(Message(text, [menu, pager(_page, ask, at, pages)]))


def _line(ask: Ask, table: Table) -> str:
    match, say = table.match, ask.say
    name = f"[{say(describe.match_name(match))}](<{describe.link(match)}>)"
    idle = say("admin-idle", when=relative(match.active_at))
    return f"{name} · {say(_held_up(ask, table))} · {idle}"


def _held_up(ask: Ask, table: Table) -> Phrase:
    match, mover, names = table.match, table.mover, describe.names(table, ask.say)
    if table.halt is Status.LOBBY:
        host = table.seat_of(match.host_id or 0) or table.seats[0]
        ready = lobby_clock.has_enough(table) and not match.size
        return Phrase("admin-unstarted" if ready else "admin-short", name=names[host.number])
    if table.halt or mover is None:
        return describe.halt(table.halt or match.status)
    key = "admin-away" if mover.away_until > table.now else "admin-waiting"
    return Phrase(key, name=names[mover.number])


@action("admin-pick", Ack.UPDATE)
async def _pick(ask: Ask) -> None:
    await _show.handler(ask, ask.chosen[0])


@action("admin-match", Ack.UPDATE)
async def _show(ask: Ask, match_id: str) -> None:
    await ask.reply(panel(ask, await look(ask, match_id)))


def panel(ask: Ask, table: Table) -> Message:
    label, match = ask.label, table.match
    buttons = [ask_end.button(label("button-end-match"), match.id, style=ButtonStyle.danger)]
    if match.status is Status.LOBBY and lobby_clock.has_enough(table):
        buttons.insert(0, _ask_start.button(label("button-start"), match.id))
    if pings.awaited(table):
        buttons.insert(0, _nudge.button(label("button-nudge"), match.id, style=ButtonStyle.primary))
    rows: list[Row] = [[*buttons, _to_list(ask)]]
    if match.status.under_way and len(table.user_ids) > 1:
        names = describe.names(table, label)
        people = [option(names[s.number], s.user_id) for s in table.seats if s.user_id]
        rows.append([_ask_replace.menu(label("admin-replace"), people, match.id)])
    players = ask.say("verbatim", text=describe.names(table, ask.say))
    return Message(lines(_line(ask, table), players), rows)


def _to_list(ask: Ask) -> Button[View]:
    return _page.button(ask.label("button-admin-matches"), 0)


async def _ask(
    ask: Ask, table: Table, question: Phrase, yes: Button[View], *, own_case: bool = False
) -> None:
    await managing.require_impartial(ask.store, table.match.id, ask.user.id)
    no = _show.button(ask.label("button-cancel"), table.match.id)
    warning = ask.say("admin-own-case") if own_case else None
    text = lines(describe.summary(table, ask.say), ask.say(question), warning)
    await ask.reply(Message(text, [[yes, no]]))


@asynccontextmanager
async def _stepping_in(ask: Ask, match_id: str) -> AsyncIterator[Table]:
    await look(ask, match_id)
    await managing.require_impartial(ask.store, match_id, ask.user.id)
    async with admission.changing(ask.store, match_id) as table:
        admin.require_unfinished(table)
        yield table
    await ask.reply(Message(ask.say("done"), [[_to_list(ask)]]))


@action("admin-nudge", Ack.PRIVATE)
async def _nudge(ask: Ask, match_id: str) -> None:
    await look(ask, match_id)
    async with ask.store.change(match_id) as table:
        held = pings.nudge(table) > table.now
    await ask.tell("nudged-later" if held else "nudged")


@action("admin-ask-end", Ack.UPDATE)
async def ask_end(ask: Ask, match_id: str) -> None:
    yes = end.button(ask.label("button-end-now"), match_id, style=ButtonStyle.danger)
    table = await look(ask, match_id)
    own_case = leaving.judges_own_case(table, ask.user.id)
    await _ask(ask, table, Phrase("admin-end-question"), yes, own_case=own_case)


@action("admin-end", Ack.UPDATE)
async def end(ask: Ask, match_id: str) -> None:
    async with _stepping_in(ask, match_id) as table:
        quitting.call_off(table, by=ask.user.id)


@action("admin-ask-start", Ack.UPDATE)
async def _ask_start(ask: Ask, match_id: str) -> None:
    yes = _start.button(ask.label("button-start-now"), match_id, style=ButtonStyle.success)
    await _ask(ask, await look(ask, match_id), Phrase("admin-start-question"), yes)


@action("admin-start", Ack.UPDATE)
async def _start(ask: Ask, match_id: str) -> None:
    async with _stepping_in(ask, match_id) as table:
        lobby.deal(table, ask.store.rng)


@action("admin-ask-replace", Ack.UPDATE)
async def _ask_replace(ask: Ask, match_id: str) -> None:
    table, user_id = await look(ask, match_id), ask.chosen[0]
    seat = _seat(table, user_id)
    question = Phrase("admin-replace-question", name=describe.names(table, ask.say)[seat.number])
    label = ask.label("button-replace-now")
    yes = replace.button(label, match_id, user_id, style=ButtonStyle.danger)
    own_case = leaving.judges_own_case(table, ask.user.id, seat)
    await _ask(ask, table, question, yes, own_case=own_case)


@action("admin-replace", Ack.UPDATE)
async def replace(ask: Ask, match_id: str, user_id: str | None = None) -> None:
    """Hand a person's seat to the computer. An older menu gives the person as its choice."""
    async with _stepping_in(ask, match_id) as table:
        leaving.remove(table, _seat(table, user_id or ask.chosen[0]), by=ask.user.id)


def _seat(table: Table, user_id: str) -> Seat:
    table.require_under_way()
    seat = table.seat_of(int(user_id))
    if seat is None:
        raise Refusal("not-at-this-table")
    return seat
