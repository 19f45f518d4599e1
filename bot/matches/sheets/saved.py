"""The sheets that a server's managers have saved, and its default for each number of players."""

from collections.abc import Collection, Iterable

from bot.core.errors import Refusal
from bot.core.phrases import UserText
from bot.core.sheets import SHEET
from bot.matches.store import Store
from bot.model.sheets import SavedSheet
from bot.storage import sheets as stored

# With a game's own, a draft and a match's, they fill one menu.
SHEETS_PER_SERVER = 20


async def look(store: Store, guild_id: int | None, game: str) -> list[SavedSheet]:
    async with store.database.reading(consistent=False) as session:
        return await stored.saved_in(session, guild_id, game)


def holding(saved: Iterable[SavedSheet], sheet: str) -> SavedSheet | None:
    return next((each for each in saved if each.sheet == sheet), None)


def defaults(saved: Iterable[SavedSheet]) -> dict[int, str]:
    return {seats: each.sheet for each in saved for seats in each.default_for}


async def default(store: Store, guild_id: int | None, game: str, seats: int) -> dict[str, str]:
    """The options that put a match with no lobby on the server's default sheet, if it has one."""
    sheet = defaults(await look(store, guild_id, game)).get(seats)
    return {SHEET: sheet} if sheet else {}


async def save(store: Store, new: SavedSheet) -> None:
    """Save a sheet. It takes the place, and the defaults, of one of its name. Raises Refusal."""
    if not new.name:
        raise Refusal("sheet-needs-name")
    async with store.writing(makes_work=False) as session:
        saved = await stored.saved_in(session, new.guild_id, new.game)
        old = next((each for each in saved if each.name.casefold() == new.name.casefold()), None)
        same = holding(saved, new.sheet)
        if old and same and old is not same:
            raise Refusal("sheet-already-saved", name=UserText(same.name))
        if replaced := old or same:
            new.id, new.default_for = replaced.id, replaced.default_for
        elif len(saved) >= SHEETS_PER_SERVER:
            raise Refusal("sheet-server-limit", limit=SHEETS_PER_SERVER)
        await stored.save(session, [new])


async def set_default(store: Store, chosen: SavedSheet, seats: Collection[int]) -> None:
    """Make a sheet the default for just these numbers of players, in the place of any other."""
    async with store.writing(makes_work=False) as session:
        saved = await stored.saved_in(session, chosen.guild_id, chosen.game)
        for each in saved:
            kept = (number for number in each.default_for if number not in seats)
            each.default_for = sorted(seats if each.id == chosen.id else kept)
        await stored.save(session, saved)


async def delete(store: Store, sheet: SavedSheet) -> None:
    async with store.writing(makes_work=False) as session:
        await stored.delete(session, sheet.guild_id, sheet.id)
