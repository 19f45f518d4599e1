"""A sheet as people type it into forms, on a phone and in either language.

This only turns the text into a sheet's data. The reader of files then checks that, so a typed
sheet is held to the same limits.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from bot.core.errors import Refusal
from bot.core.phrases import Phrase, Say
from bot.core.sheets import Blank, Typed
from bot.core.typed import plain, word_set
from bot.games.malasavia.custom_sheet import LIMITS, checked, kept, read_file
from bot.games.malasavia.fields import Field, Pairs, Path, SheetFault, quoted
from bot.games.malasavia.sheet import ARROWS, TABLES, Improvement, Mission, Shape
from bot.games.malasavia.sheet_format import written
from bot.games.malasavia.terms import OUR_SHAPES, claim_name, mission_goal
from bot.words import LANGUAGES, Words

_MISSIONS = {mission.value: (claim_name(mission), mission_goal(mission)) for mission in Mission}
# A field has the name of its key in a file, or of its table.
PARTS = {
    "forest": (Blank("forest", several_lines=True),),
    "species": (
        Blank("species", several_lines=True),
        *map(Blank, ("seeds", "groups", "group_slots")),
    ),
    "boxes": (Blank("boxes", several_lines=True),),
    "tables": (Blank("group"), Blank("size", several_lines=True)),
    "shapes": (Blank("shapes", several_lines=True),),
    "missions": (Blank("missions", ticks=_MISSIONS),),
}


def typed(text: str, say: Say) -> Typed:
    """Fill in every field from a sheet."""
    sheet = read_file(text)
    data, (groups, arrows) = written(sheet), (sheet.tables[kind] for kind in TABLES)

    def boxes(gains: Iterable[Improvement]) -> str:
        kinds = ((gain.kind.replace(" ", "-"), gain.amount) for gain in gains)
        return "\n".join(say("malasavia-typed-box", kind=kind, amount=n) for kind, n in kinds)

    def shape(each: Shape) -> str:
        return "\n".join((f"{say(claim_name(each))}:", *data["shapes"][each.name]))

    return {
        "forest": "\n".join(data["forest"]),
        "species": "\n".join(data["species"]),
        "seeds": str(sheet.seeds),
        "groups": " ".join(map(str, sheet.groups)),
        "group_slots": str(sheet.group_slots),
        "boxes": boxes(sheet.boxes),
        "group": " ".join(str(gain.amount) for gain in groups),
        "size": boxes(arrows),
        "shapes": "\n\n".join(map(shape, sheet.shapes)),
        "missions": " ".join(sheet.missions),
    }


def revised(text: str, changes: Typed) -> str:
    """Give a sheet with some fields typed anew. Raises Refusal, naming the fault and its place."""
    data = written(read_file(text))
    try:
        for name, value in changes.items():
            within = data["tables"] if name in TABLES.values() else data
            within[name] = _READERS[name](Field(value, (name,)))
        return kept(checked(data))
    except SheetFault as fault:
        raise Refusal(
            "malasavia-bad-blank", place=_place(fault.path), problem=fault.problem
        ) from None


def _place(path: Path) -> Phrase:
    name, *steps = path[1:] if path[0] == "tables" else path
    place = Phrase(f"malasavia-blank-{name}")
    for step in steps:
        if isinstance(step, str):
            shape = claim_name(Shape(step, frozenset())) if step in OUR_SHAPES else quoted(step)
            place = Phrase("malasavia-place-inner", within=place, name=shape)
        elif name in ("forest", "species", "shapes"):
            place = Phrase("malasavia-place-row", within=place, number=step)
        else:
            place = Phrase("malasavia-place-entry", within=place, number=step)
    return place


# What may stand for each mark of a picture. A phone makes a dash of two hyphens, and `plain` makes
# three dots of an ellipsis.
_STAND_INS = {
    ".": "-_–·•。⬜◻▫⚪➖",
    "..": "—",
    "o": "0°🌰🌱🟤🟫⭕",
    "#": "x*🟩🟢🌳🌲🌿🍃",
    "+": "➕🟨🟡",
}
# Spaces, and what comes along when rows are copied from a file or a message.
_NOT_CELLS = " \t\"'“”‘’`,[]|"
_MARKS = str.maketrans(
    {char: mark for mark, chars in _STAND_INS.items() for char in chars} | dict.fromkeys(_NOT_CELLS)
)


def _rows(text: str) -> list[str]:
    # A black square is the background, unless there are white ones for that.
    text = plain(text).replace("⬛", "#" if "⬜" in text else ".")
    rows = (row.translate(_MARKS) for row in text.replace("/", "\n").splitlines())
    return [row for row in rows if row]


def _picture(field: Field, most: int) -> list[str]:
    rows = _rows(field.value)
    if not 1 <= len(rows) <= most:
        raise field.fault("rows", count=len(rows), most=most)
    # The row to blame is the one that differs from most, which may be the first.
    [(usual, _)] = Counter(map(len, rows)).most_common(1)
    for number, row in enumerate(rows, 1):
        if len(row) != usual:
            raise field.at(number).fault("uneven", count=len(row), usual=usual)
    return rows


def _forest(field: Field) -> list[str]:
    """A forest has one mark, so a seed or a branch can only mean that one."""
    return [re.sub("[o#]", "s", row) for row in _picture(field, LIMITS.forest[1])]


def _shapes(field: Field) -> Pairs:
    shapes: list[tuple[str, list[str]]] = []
    for line in map(str.strip, field.value.splitlines()):
        cells = "".join(_rows(line))
        if _is_name(line, cells):
            shapes.append((_shape_called(line.removesuffix(":").strip()), []))
        elif cells and not shapes:
            raise field.fault("nameless")
        elif cells:
            shapes[-1][1].append(line)
    return Pairs(
        (name, _picture(Field("\n".join(rows), (*field.path, name)), LIMITS.species[1]))
        for name, rows in shapes
    )


def _is_name(line: str, cells: str) -> bool:
    """Tell a shape's name from a row with a slip in it. A colon at its end settles that."""
    letters = sum(char.isalpha() and char != "o" for char in cells)
    return line.endswith(":") or letters > sum(map(plain(line).count, ".#+"))


def _shape_called(name: str) -> str:
    """One of our shapes keeps its name in both languages, whichever it is typed in."""
    ours = {
        plain(Words(language)("malasavia-shape", shape=shape)): shape
        for shape in OUR_SHAPES
        for language in LANGUAGES
    }
    return ours.get(plain(name), name.lower())


_NUMBERS = {"una": "1"} | {
    word: str(number)
    for words in (
        "zero one two three four five six seven eight nine ten",
        "cero uno dos tres cuatro cinco seis siete ocho nueve diez",
    )
    for number, word in enumerate(words.split())
}
_KINDS = {
    "group": "group groups grupo grupos branch branches rama ramas 🌿",
    "up": "up arriba ↑ ⬆",
    "down": "down abajo ↓ ⬇",
    "left": "left izquierda izq izda ← ⬅",
    "right": "right derecha der dcha → ➡",
    "size": "size arrow arrows tamano flecha flechas",
    "random": "random azar aleatorio aleatoria aleatorias 🎲",
}
_SENSES = {word: kind for kind, words in _KINDS.items() for word in words.split()}
_FILLERS = word_set("a al and de hacia la of the to un x y")
_NUMBERING = re.compile(r"^\s*(?:[0-9]+\s?[.):]\s|[-•*]\s)", re.MULTILINE)
# A phone puts a full stop where two spaces are typed.
_BETWEEN_ENTRIES = re.compile(r"[\n,;/]|\.(?![0-9])")
_WORD = re.compile(r"[a-z]+|-?[0-9][0-9.]*|[^\s\"'“”()\[\]:!×]")


def _entries(text: str) -> list[str]:
    entries = _BETWEEN_ENTRIES.split(plain(text))
    return [entry.strip() for entry in entries if _words(entry)]


def _words(entry: str) -> list[str]:
    return [_NUMBERS.get(word, word) for word in _WORD.findall(entry) if word not in _FILLERS]


def _figures(field: Field) -> list[str]:
    """The numbers of a list, which may be written as groups."""
    words = (word for entry in _entries(field.value) for word in _words(entry))
    return [word for word in words if _SENSES.get(word) != "group"]


def _number(field: Field, least: int, most: int) -> int:
    figure = " ".join(_figures(field))
    if figure not in map(str, range(least, most + 1)):
        raise field.fault("figure", least=least, most=most)
    return int(figure)


def _groups(field: Field) -> list[int]:
    return [
        _number(Field(figure, (*field.path, number)), 1, LIMITS.group_size)
        for number, figure in enumerate(_figures(field), 1)
    ]


def _boxes(field: Field) -> list[str]:
    entries = _entries(_NUMBERING.sub("", field.value))
    return [_box(Field(entry, (*field.path, number))) for number, entry in enumerate(entries, 1)]


def _box(field: Field) -> str:
    """Put a box into a file's words, from its own in any order."""
    words = _words(field.value)
    amounts = [word for word in words if word.isascii() and word.isdigit()]
    kinds = {_SENSES.get(word) for word in words if word not in amounts}
    if kinds in ({"random", "group"}, {"random", "size"}) and not amounts:
        return "random group" if "group" in kinds else "random size"
    if not kinds.isdisjoint(ARROWS):
        kinds.discard("size")
        # Arrows that are drawn count themselves.
        drawn = sum(not word.isalnum() for word in words)
        amounts = amounts or [str(drawn)] * bool(drawn)
    if len(kinds) != 1 or not kinds <= {"group", *ARROWS} or len(amounts) != 1:
        raise field.fault("typed-box", word=quoted(field.value))
    most = LIMITS.group_size if "group" in kinds else LIMITS.arrows
    return f"{kinds.pop()} {_number(Field(amounts[0], field.path), 1, most)}"


def _arrows(field: Field) -> list[str]:
    results = _boxes(field)
    for number, result in enumerate(results, 1):
        if result.split()[0] not in ARROWS:
            raise field.at(number).fault("only-arrows")
    return results


_READERS: dict[str, Callable[[Field], Any]] = {
    "forest": _forest,
    "species": partial(_picture, most=LIMITS.species[1]),
    "seeds": partial(_number, least=1, most=LIMITS.seeds),
    "groups": _groups,
    "group_slots": partial(_number, least=0, most=LIMITS.group_slots),
    "boxes": _boxes,
    "group": lambda field: [f"group {size}" for size in _groups(field)],
    "size": _arrows,
    "shapes": _shapes,
    "missions": lambda field: field.value.split(),
}
