"""A person's draft: a sheet that can always be played, and whatever they typed with a fault."""

from collections.abc import Iterator
from contextlib import suppress

from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.core.sheets import Sheets, Typed
from bot.matches.store import Store
from bot.model.sheets import Draft
from bot.storage import sheets as stored


async def look(store: Store, user_id: int, game: str) -> Draft | None:
    async with store.database.reading(consistent=False) as session:
        return await stored.draft(session, user_id, game)


async def begin(store: Store, user_id: int, game: str, sheet: str) -> None:
    """Make a sheet the person's draft, in the place of any that they had."""
    async with store.writing(makes_work=False) as session:
        await stored.save_draft(session, Draft(user_id=user_id, game=game, sheet=sheet))


async def revise(store: Store, user_id: int, game: str, part: str, typed: Typed) -> None:
    """Take a part's form into the draft. If it has a fault, it is kept as it was typed."""
    sheets = store.games[game].sheets
    assert sheets
    async with store.writing(makes_work=False) as session:
        # A form may outlast its draft.
        draft = await stored.draft(session, user_id, game) or Draft(
            user_id=user_id, game=game, sheet=sheets.ours[min(sheets.ours)]
        )
        draft.typed[part] = {blank.name: typed.get(blank.name, "") for blank in sheets.parts[part]}
        while _take_in(sheets, draft):
            pass
        await stored.save_draft(session, draft)


def _take_in(sheets: Sheets, draft: Draft) -> bool:
    """Move one typed part into the sheet, if any fits. A limit on two parts may now let it."""
    for part, typed in draft.typed.items():
        with suppress(Refusal):
            draft.sheet = sheets.revised(draft.sheet, typed)
            del draft.typed[part]
            return True
    return False


def faults(sheets: Sheets, draft: Draft) -> Iterator[Phrase]:
    """The first fault of each part that is not yet in the sheet."""
    for typed in draft.typed.values():
        try:
            sheets.revised(draft.sheet, typed)
        except Refusal as refusal:
            yield refusal.phrase
