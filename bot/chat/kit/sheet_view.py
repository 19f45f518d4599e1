"""A sheet as any screen shows it: its name and its picture."""

from dataclasses import replace

from bot.chat.kit.message import Attachment, Message, lines
from bot.chat.kit.services import Services
from bot.chat.kit.studio import Studio
from bot.chat.kit.text import isolate, markdown
from bot.core.phrases import Phrase, UserText
from bot.core.sheets import SHEET, Sheets
from bot.matches.sheets import choosing, saved
from bot.matches.table import Table
from bot.model.match import Status
from bot.model.sheets import SavedSheet


def name(saved: SavedSheet) -> Phrase:
    if not saved.name:
        return Phrase("sheet-unnamed")
    return Phrase("verbatim", text=UserText(isolate(saved.name)))


async def picture(studio: Studio, sheets: Sheets, sheet: str, language: str) -> Attachment:
    alt = sheets.caption(sheet)
    return await studio.draw("sheet", (), language, lambda at: sheets.picture(sheet, at.say), alt)


async def in_lobby(services: Services, table: Table, message: Message) -> Message:
    """Add a lobby's sheet to its message, unless that is the game's own."""
    match, sheets, sheet = table.match, table.game.sheets, choosing.options(table).get(SHEET)
    if not (sheets and match.status is Status.LOBBY):
        return message
    say, notes, pictures = markdown(match.language), [], []
    if sheet:
        pictures.append(await picture(services.studio, sheets, sheet, match.language))
        on_offer = await saved.look(services.store, match.guild_id, match.game)
        if source := saved.holding(on_offer, sheet):
            key = "lobby-sheet" if SHEET in match.options else "lobby-sheet-default"
            notes.append(say(key, name=name(source), seats=choosing.expected_seats(table)))
    if match.lobby.own_sheet:
        notes.append(say("lobby-sheet-own"))
    if any(choosing.options(table, seats).get(SHEET) != sheet for seats in table.game.seats):
        notes.append(say("lobby-sheet-varies"))
    return replace(message, text=lines(message.text, *notes), attachments=pictures)
