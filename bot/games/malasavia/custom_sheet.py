"""A sheet that somebody brings, held to what a match in a chat can take."""

import json

from bot.core.errors import Refusal
from bot.core.options import FileRule
from bot.games.malasavia.fields import Field, Pairs
from bot.games.malasavia.sheet import TRUNK, Kind, Sheet
from bot.games.malasavia.sheet_format import Limits, read, written

# The longest move, with five arrows and five branches that each name a tree, fits a button's id.
LIMITS = Limits(
    forest=(20, 12),
    species=(11, 10),
    seeds=10,
    groups=10,
    group_slots=6,
    group_size=5,
    arrows=5,
    boxes=24,
    shapes=8,
    name=24,
)
# Trees with n branches in all can grow into at most 2n cells, and one more for each tree. This
# keeps the cells on offer within one step of the move panel.
MOST_BRANCHES = 45


def read_file(text: str | bytes) -> Sheet:
    """Read a sheet from its JSON. Raises Refusal, naming the first fault and its place."""
    return checked(_decoded(text))


def checked(data: object) -> Sheet:
    """Read a sheet from untrusted data, and check that it can be played. Raises Refusal."""
    sheet = read(data, LIMITS)
    if all(cell.row == sheet.rows - 1 for cell in sheet.sowable):
        raise Field(None, ("forest",)).fault("nowhere-to-sow")
    if TRUNK not in sheet.species.outline:
        raise Field(None, ("species",)).fault("no-trunk")
    if (branches := _most_branches(sheet)) > MOST_BRANCHES:
        raise Field(None, ("groups",)).fault("branches", count=branches, most=MOST_BRANCHES)
    return sheet


def kept(sheet: Sheet) -> str:
    """A sheet as the text that a match, a draft or a server keeps."""
    return json.dumps(written(sheet))


def as_kept(data: bytes) -> str:
    """Read a file into that text. Raises Refusal."""
    return kept(read_file(data))


FILE = FileRule(64 * 1024, as_kept)


def _decoded(text: str | bytes) -> object:
    try:
        # Read as floats, numbers of any length are simply out of range.
        return json.loads(text, object_pairs_hook=Pairs, parse_int=float)
    except UnicodeDecodeError:
        raise Refusal("file-not-text") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise Refusal("malasavia-sheet-empty") from None
        raise Refusal("malasavia-sheet-not-json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise Field(None).fault("nested") from None


def _most_branches(sheet: Sheet) -> int:
    """How many branches one player could place, with the best boxes and the best dice."""
    best_roll = max(result.amount for result in sheet.tables[Kind.RANDOM_GROUP])
    gains = [best_roll if box.random else box.amount for box in sheet.boxes if box.needs_slot]
    return sum(sheet.groups) + sum(sorted(gains, reverse=True)[: sheet.group_slots])
