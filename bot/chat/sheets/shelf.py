"""The sheets that one person can look at: the game's own, the server's, a match's and a draft."""

from dataclasses import dataclass

from bot.chat.kit import sheet_view
from bot.chat.kit.ask import Ask
from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.core.sheets import SHEET, Sheets
from bot.matches.sheets import choosing, drafts, saved
from bot.matches.table import Table
from bot.model.match import Status
from bot.model.sheets import Draft, SavedSheet

# A sheet's key in a button is one of these, a saved sheet's id, or for one of the game's own, its
# number of players.
DRAFT, MATCH = "draft", "match"


@dataclass(frozen=True)
class Shelved:
    key: str
    name: Phrase
    sheet: str
    ours: bool = False


@dataclass(frozen=True)
class Shelf:
    game: str
    sheets: Sheets
    # The match that it was opened from, if any, and the sheet that that is on.
    table: Table | None
    in_use: str | None
    saved: list[SavedSheet]
    draft: Draft | None

    @classmethod
    async def of(cls, ask: Ask, game: str, match_id: str) -> "Shelf":
        sheets = ask.store.games[game].sheets
        assert sheets
        table = await ask.store.look(match_id) if match_id else None
        return cls(
            game,
            sheets,
            table,
            _sheet_of(table, sheets) if table else None,
            await saved.look(ask.store, ask.guild_id, game),
            await drafts.look(ask.store, ask.user.id, game),
        )

    @property
    def place(self) -> tuple[str, str]:
        """The first two arguments of each of the panel's buttons."""
        return self.game, self.table.match.id if self.table else ""

    @property
    def listed(self) -> list[Shelved]:
        listed = [
            Shelved(str(seats), Phrase("sheet-ours", seats=seats), sheet, ours=True)
            for seats, sheet in self.sheets.ours.items()
        ]
        listed += (Shelved(each.id, sheet_view.name(each), each.sheet) for each in self.saved)
        if self.draft:
            listed.append(Shelved(DRAFT, Phrase("sheet-draft"), self.draft.sheet))
        if self.in_use and all(each.sheet != self.in_use for each in listed):
            listed.append(Shelved(MATCH, Phrase("sheet-of-match"), self.in_use))
        return listed

    def find(self, key: str) -> Shelved:
        """The sheet with this key or, with none, the likeliest one. Raises Refusal."""
        listed = self.listed
        if not key:
            return next((each for each in listed if each.sheet == self.in_use), listed[0])
        if found := next((each for each in listed if each.key == key), None):
            return found
        raise Refusal("sheet-gone")

    def saved_as(self, key: str) -> SavedSheet | None:
        return next((each for each in self.saved if each.id == key), None)

    def hosted_by(self, user_id: int) -> bool:
        match = self.table.match if self.table else None
        return match is not None and match.status is Status.LOBBY and match.host_id == user_id


def _sheet_of(table: Table, sheets: Sheets) -> str:
    if table.match.setup:
        return sheets.file.read(sheets.in_setup(table.match.setup))
    return choosing.options(table).get(SHEET) or sheets.ours[choosing.expected_seats(table)]
