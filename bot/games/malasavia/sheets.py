"""What the chat and the command line can do with Malasavia's sheets, put together."""

import json

import msgspec

from bot.core.phrases import Phrase
from bot.core.sheets import Sheets
from bot.games.malasavia import typed_sheet
from bot.games.malasavia.custom_sheet import FILE, kept, read_file
from bot.games.malasavia.picture import overview, page
from bot.games.malasavia.sheet_format import SHEETS as OURS


def _caption(text: str) -> Phrase:
    sheet = read_file(text)
    return Phrase(
        "malasavia-sheet-caption",
        columns=sheet.columns,
        rows=sheet.rows,
        seeds=sheet.seeds,
        boxes=len(sheet.boxes),
        shapes=len(sheet.shapes),
        missions=len(sheet.missions),
    )


SHEETS = Sheets(
    ours={seats: kept(sheet) for seats, sheet in OURS.items()},
    file=FILE,
    as_file=lambda text: msgspec.json.format(text.encode()) + b"\n",
    in_setup=lambda setup: json.dumps(setup.get("sheet")).encode(),
    parts=typed_sheet.PARTS,
    typed=typed_sheet.typed,
    revised=typed_sheet.revised,
    caption=_caption,
    picture=lambda text, say: overview.draw(read_file(text), say),
    page=lambda text, say: page.draw(read_file(text), say),
)
