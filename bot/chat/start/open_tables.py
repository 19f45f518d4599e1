"""Find a game: the open tables and vacant seats that the asker may see."""

from discord.ui import Button, View

from bot.chat.kit import describe, visibility
from bot.chat.kit.actions import action, pager
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, in_rows, lines
from bot.chat.kit.text import MESSAGE_LENGTH
from bot.chat.start import new, offers
from bot.matches.start import open_tables

_PER_PAGE = 4
_BELOW_OWN = 3


@action("find", Ack.PRIVATE)
async def find(ask: Ask) -> None:
    await ask.reply(await screen(ask))


@action("find-page", Ack.UPDATE)
async def _page(ask: Ask, number: str) -> None:
    await ask.reply(await screen(ask, int(number)))


async def screen(ask: Ask, page: int = 0, above: str = "") -> Message:
    if ask.guild_id is None:
        return Message(lines(above, ask.say("find-in-servers")))
    match_ids = await open_tables.find(ask.store, await visibility.asker(ask))
    if not match_ids:
        openers = (
            new.open_table.button(ask.label("button-open-table", game=describe.title(game)), game)
            for game in ask.store.games
        )
        return Message(lines(above, ask.say("find-none")), in_rows(openers))
    pages = -(-len(match_ids) // _PER_PAGE)
    page = min(page, pages - 1)
    tables = await ask.store.look_at_all(match_ids[page * _PER_PAGE :][:_PER_PAGE])
    heading = ask.say("find-heading", count=len(match_ids))
    text = lines(above, heading, *(offers.line(table, ask.say, ask.user.id) for table in tables))
    buttons = [offers.button(ask, table) for table in tables]
    return Message(text, [buttons, pager(_page, ask, page, pages)])


async def below(ask: Ask, message: Message) -> Message:
    """A message with the first open tables after it, as many as fit, and a way to the rest."""
    if ask.guild_id is None:
        return message
    match_ids = await open_tables.find(ask.store, await visibility.asker(ask))
    text = message.text
    buttons: list[Button[View]] = []
    for table in await ask.store.look_at_all(match_ids[:_BELOW_OWN]):
        heading = None if buttons else ask.say("find-heading", count=len(match_ids))
        longer = lines(text, heading, offers.line(table, ask.say, ask.user.id))
        if len(longer) > MESSAGE_LENGTH:
            break
        text = longer
        buttons.append(offers.button(ask, table))
    if len(buttons) < len(match_ids):
        buttons.append(find.button(ask.label("button-find-game")))
    return Message(text, [*message.rows, buttons])
