"""Find a game: the open tables and vacant seats that the asker may see."""

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit import describe
from bot.chat.kit.actions import action, pager
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, in_rows, lines
from bot.chat.play import seat_changes
from bot.chat.scores import audience
from bot.chat.start import new
from bot.core.phrases import Phrase
from bot.matches.durations import pace_named
from bot.matches.start import lobby, open_tables
from bot.matches.table import Table
from bot.storage.rows import Status

_PER_PAGE = 4


@action("find", Ack.PRIVATE)
async def find(ask: Ask) -> None:
    await ask.reply(await screen(ask))


@action("find-page", Ack.UPDATE)
async def _page(ask: Ask, number: str) -> None:
    await ask.reply(await screen(ask, int(number)))


async def screen(ask: Ask, page: int = 0, above: str = "") -> Message:
    if ask.guild_id is None:
        return Message(lines(above, ask.say("find-in-servers")))
    match_ids = await open_tables.find(ask.club, await audience.asker(ask))
    if not match_ids:
        openers = (
            new.open_table.button(ask.label("button-open-table", game=describe.title(game)), game)
            for game in ask.club.games
        )
        return Message(lines(above, ask.say("find-none")), in_rows(openers))
    pages = -(-len(match_ids) // _PER_PAGE)
    page = min(page, pages - 1)
    tables = await ask.club.look_at_all(match_ids[page * _PER_PAGE :][:_PER_PAGE])
    heading = ask.say("find-heading", count=len(match_ids))
    text = lines(above, heading, *(entry(ask, table) for table in tables))
    buttons = [button(ask, table) for table in tables]
    return Message(text, [buttons, pager(_page, ask, page, pages)])


def entry(ask: Ask, table: Table) -> str:
    match, say = table.match, ask.say
    person = next((seat for seat in table.seats if seat.user_id), table.seats[0])
    parts = (
        f"[{say(describe.match_name(match))}](<{describe.link(match)}>)",
        say("games-with", names=describe.name(person, say)),
        say(_room(ask, table)),
        say(f"pace-{pace_named(match.pace)}"),
    )
    return "- " + " · ".join(parts)


def _room(ask: Ask, table: Table) -> Phrase:
    if table.match.status is not Status.LOBBY:
        return Phrase("find-vacant")
    if ask.user.id in table.match.invited:
        return Phrase("find-invited")
    return Phrase("find-needs" if table.match.size else "find-free", free=lobby.free_seats(table))


def button(ask: Ask, table: Table) -> Button[View]:
    match = table.match
    label = ask.label("button-join-table", match=describe.match_name(match))
    if vacant := next((seat for seat in table.seats if seat.vacated), None):
        return seat_changes.take_over.button(label, match.id, vacant.number)
    return _sit.button(label, match.id, style=ButtonStyle.primary)


@action("sit", Ack.PRIVATE)
async def _sit(ask: Ask, match_id: str) -> None:
    table = await open_tables.join(ask.club, await audience.asker(ask), match_id, ask.user)
    key = "find-joined" if table.match.status is Status.LOBBY else "find-started"
    await ask.tell(Phrase(key, link=describe.link(table.match)))
