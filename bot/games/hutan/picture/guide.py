"""The pictures of How to play and of the rules: an example forest, with notes that point at it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from msgspec import structs
from PIL.Image import Image

from bot.core.game import Scene
from bot.drawing.box import Box
from bot.drawing.callouts import callout
from bot.games.hutan import rules
from bot.games.hutan.notation import cell_named
from bot.games.hutan.picture import goals, market
from bot.games.hutan.picture.page import Page
from bot.games.hutan.picture.players import Players, draw_stars
from bot.games.hutan.state import State
from bot.games.hutan.teaching.diagrams import position

_GAP = 10
_CARDS = 124
_TALLEST_NOTE = 132
# The ecosystem cards that are shown where a match has none.
_SAMPLE = (1, 7, 12, 17, 24)


@dataclass(frozen=True)
class _Example:
    diagram: str
    # From the top: the end of each note's key, and the cell that it points at, if any.
    notes: Mapping[str, str | None]
    # The cells that have just been planted.
    marked: str = ""
    # What lies above the notes: "cards", "pangolin", "supply" or "stars".
    above: str = ""


_SCORED = """
    ~ . . r R r
    . . . . Y Y!
    . . . . b .
    . . . . w g
"""
_SUMMARY = _Example(
    """
    ~ . . . . .
    . . . . . .
    . . . . r R
    . . . w b .
    ~ . . g ~ .
    . . . Y Y Y!
    """,
    {"take": None, "small": "f4", "started": "f3", "spoilt": "d2", "tiger": "f1"},
    above="cards",
)
_PAGES = {
    "goal": _Example(
        """
        ~ . . . . r
        . . . . y Y
        . . . . B B!
        """,
        {"flower": "f6", "tree": "f5", "habitat": "f4", "lake": "e2", "area": "f1"},
    ),
    "turn": _Example(
        """
        ~ . . . . .
        . . . . . .
        . . . . r R
        . . . . . y
        """,
        {"card": None, "grown": "f4", "joined": "f3", "touching": None},
        marked="f4 f3",
        above="cards",
    ),
    "animals": _Example(
        """
        ~ . . . . .
        . . . . . .
        . . . . . .
        . . . . Y Y
        ~ . . . ~ Y!
        . . . b b b
        """,
        {"supply": None, "perfect": "f3", "arrival": "f2", "spread": "f1"},
        marked="f2 f1",
        above="supply",
    ),
    "pangolin": _Example(
        """
        ~ . . r r r
        . . . . y y
        . . . . w w
        """,
        {"pangolin": None, "wild": "f4", "leads": None},
        marked="f4",
        above="pangolin",
    ),
    "score": _Example(
        _SCORED,
        {"filled": "f6", "animal": "f5", "begun": "f4", "mixed": "f3", "untouched": "f1"},
    ),
    "variants": _Example(_SCORED, {"solo": None, "family": "f4", "advanced": None}, above="stars"),
    "typing": _Example(
        """
        ~ . . . . .
        . . . . . .
        . . . . . y
        . . . . . r
        """,
        {"typed": None, "f4": "f4", "f3": "f3"},
        marked="f3 f4",
        above="cards",
    ),
}
# A family match has no spread, and no penalties.
_NO_SPREAD = replace(
    _PAGES["animals"],
    diagram=_PAGES["animals"].diagram.replace("b b b", "b b ."),
    notes={"supply": None, "perfect": "f3", "arrival": "f2"},
    marked="f2",
)
_FAMILY_NOTES = {
    "started": "started-family",
    "begun": "started-family",
    "spoilt": "mixed-family",
    "mixed": "mixed-family",
}


def summary_picture(scene: Scene, state: State | None = None) -> Image:
    return _draw(_SUMMARY, scene, family=state is not None and state.family)


def rules_picture(state: State | None, scene: Scene, name: str) -> Image:
    if name == "ecosystems":
        shown = (
            state
            if state and state.ecosystems
            else structs.replace(position("", "* * *"), ecosystems=_SAMPLE)
        )
        return goals.ecosystem_cards(shown, scene)
    if name.startswith("ecosystem-"):
        return goals.ecosystem_card(int(name.removeprefix("ecosystem-")), scene)
    # The page of variants sets the family game beside the standard one.
    family = state is not None and state.family and name != "variants"
    if family and name == "animals":
        return _draw(_NO_SPREAD, scene, family=True)
    return _draw(_PAGES[name], scene, family=family)


def _draw(example: _Example, scene: Scene, *, family: bool) -> Image:
    state = position(example.diagram, "RYB RY *")
    if example.above == "pangolin":
        state = position(example.diagram, "RR RY BG", seats=2)
        state = rules.apply(state, "1 red d6 red e6")
    names = (scene.say("hutan-picture-your-forest"),) * state.seats
    players = Players(
        structs.replace(state, family=family), replace(scene, names=names, places=None)
    )
    page = Page(players, [state.mover], column=436)
    forest = page.forests[state.mover]
    forest.mark(map(cell_named, example.marked.split()))
    forest.values(family=family)
    column = _draw_above(page, players, example.above)
    count = len(example.notes)
    notes, rest = column.cut_top(min(column.height, count * (_TALLEST_NOTE + _GAP)))
    for (key, cell), box in zip(example.notes.items(), notes.grid(1, count, _GAP), strict=True):
        targets = [forest.beside(cell_named(cell))] if cell else []
        note = _FAMILY_NOTES.get(key, key) if family else key
        callout(page.canvas, scene.say(f"hutan-callout-{note}"), box, *targets)
    return page.finish(rest)


def _draw_above(page: Page, players: Players, what: str) -> Box:
    """Draw the cards, pangolin, supply or stars above the notes. Returns the room below."""
    if not what:
        return page.column
    if what == "stars":
        return draw_stars(page.canvas, players, page.column)
    box, rest = page.column.cut_top(72 if what == "supply" else _CARDS, _GAP)
    if what == "supply":
        market.draw_supply(page.canvas, players.state, box)
    else:
        market.draw_market(page.canvas, players.state, box, 1)
    return rest
