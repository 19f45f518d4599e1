"""Setting the table: the sheet, the dice, and setups read from records."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from bot.core.errors import Refusal, UnusableRecord
from bot.core.game import Setup
from bot.core.options import Option, Options
from bot.core.sheets import SHEET
from bot.games.malasavia.custom_sheet import FILE, read_file
from bot.games.malasavia.rules import has_turn
from bot.games.malasavia.sheet import DIE, Sheet
from bot.games.malasavia.sheet_format import EARLIER_SHEETS, SHEETS, read, written
from bot.games.malasavia.state import Player, State

SEATS = range(2, 5)
OPTIONS = (Option(SHEET, file=FILE),)
# Nearly every match is on one of these, and reading a sheet takes as long as replaying five moves.
# They are found by their text, since Python's equality would take 1.0 or true for 1.
_OUR_SHEETS = {
    repr(written(sheet)): sheet for sheet in (*SHEETS.values(), *EARLIER_SHEETS.values())
}


class _Setup(msgspec.Struct):
    sheet: Any
    dice: tuple[Annotated[int, msgspec.Meta(ge=DIE[0], le=DIE[-1])], ...]


def check(options: Options) -> None:
    if SHEET in options:
        read_file(options[SHEET])


def deal(options: Options, seats: int, rng: Random) -> Setup:
    sheet = read_file(options[SHEET]) if SHEET in options else SHEETS[seats]
    return _written(sheet, [rng.choice(DIE) for box in sheet.boxes if box.random])


def start(setup: Setup, seats: int) -> State:
    if seats not in SEATS:
        raise UnusableRecord(f"Malasavia is for {SEATS[0]} to {SEATS[-1]} players, not {seats}")
    try:
        given = msgspec.convert(setup, _Setup)
        sheet = _OUR_SHEETS.get(repr(given.sheet)) or read(given.sheet)
    except msgspec.ValidationError as error:
        raise UnusableRecord(f"setup: {error}") from None
    except Refusal as refusal:
        raise UnusableRecord(refusal.phrase) from None
    return unplayed(sheet, given.dice, seats)


def unplayed(sheet: Sheet, dice: tuple[int, ...], seats: int) -> State:
    player = Player(sheet.seeds, sheet.groups, sheet.group_slots, sheet.species.outline)
    state = State(sheet, dice, (player,) * seats)
    # All start alike, so if the first player has no turn, nobody has.
    return state if has_turn(state) else replace(state, over=True)


def setup_of(state: State) -> Setup:
    return _written(state.sheet, state.dice)


def _written(sheet: Sheet, dice: Sequence[int]) -> Setup:
    return {"sheet": written(sheet), "dice": list(dice)}
