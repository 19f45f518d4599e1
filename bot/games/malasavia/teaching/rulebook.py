"""Malasavia's rulings, and the pages that are made of them."""

from collections.abc import Iterator
from dataclasses import replace

from bot.core.phrases import Phrase
from bot.core.rulebook import Chapter, Ruling
from bot.games.malasavia import narrator
from bot.games.malasavia.scoring import on_our_sheet
from bot.games.malasavia.sheet import Claim, Mission, Sheet
from bot.games.malasavia.sheet_format import SHEETS
from bot.games.malasavia.state import State
from bot.games.malasavia.terms import claim_name, lines, mission_goal, shape_cells

# For each chapter, the rulings that its page tells, and the finer points that it only offers.
_CHAPTERS = {
    "aim": ("aim score order end tie", "light shade unspent supplies"),
    "turn": ("turn sow group trunk joined outline pass", ""),
    "boxes": ("trade new-group arrows random", "slots lost-arrows dice"),
    "claims": ("claims shapes missions", "claim-time"),
    "typing": ("typing", ""),
    "rulings": ("sheets seed-first whole-group seed-light occupied blocked", "separate mounds"),
}
# The rulings that each picture helps to explain.
_PICTURES = {
    "aim": "aim score light shade",
    "turn": "trunk joined outline",
    "boxes": "trade random",
    "claims": "shapes missions",
    "typing": "typing",
    "rulings": "blocked separate",
    "sheet": "supplies sow",
}
_PICTURE_OF = {name: picture for picture, names in _PICTURES.items() for name in names.split()}
_OUR_SHAPES = {shape.name: shape for sheet in SHEETS.values() for shape in sheet.shapes}
_NONE = Phrase("malasavia-none")


def chapters(state: State | None) -> list[Chapter]:
    source = "ours" if state is None or on_our_sheet(state) else "custom"
    texts = _sheet_texts(sheet_of(state), source)
    found = []
    for chapter, (told, finer) in _CHAPTERS.items():
        rulings = {}
        for name in f"{told} {finer}".split():
            ruling = Ruling.of("malasavia", name, _PICTURE_OF.get(name))
            rulings[name] = replace(ruling, text=texts.get(name, ruling.text))
        paragraphs = tuple(rulings[name].text for name in told.split())
        offered = *rulings.values(), *(_claims(state) if chapter == "claims" else ())
        found.append(Chapter(_heading(chapter), paragraphs, offered, chapter))
    if state:
        facts = texts["sheet"], texts["supplies"], *narrator.free_boxes(state)
        found.append(Chapter(_heading("sheet"), (lines(facts),), (), "sheet"))
    return found


def sheet_of(state: State | None) -> Sheet:
    """The sheet that the rules speak of: the match's, or ours for two."""
    return state.sheet if state else SHEETS[2]


def named_claims(state: State | None) -> dict[str, Claim]:
    """The sheet's shapes and missions, and then the rest of ours, by their rulings' names."""
    named: dict[str, Claim] = {}
    for claim in (*sheet_of(state).claims, *_OUR_SHAPES.values(), *Mission):
        if isinstance(claim, Mission):
            named[f"mission-{claim}"] = claim
        else:
            # A user's name for a shape cannot go in a button's id.
            name = claim.name if claim.name in _OUR_SHAPES else len(named)
            named.setdefault(f"shape-{name}", claim)
    return named


def _heading(chapter: str) -> Phrase:
    return Phrase("malasavia-chapter", chapter=chapter)


def _sheet_texts(sheet: Sheet, source: str) -> dict[str, Phrase]:
    """The texts that depend on the sheet."""
    missions = narrator.mission_list(sheet.missions)
    return {
        "missions": Phrase("malasavia-rule-missions", missions=missions, source=source),
        "supplies": Phrase(
            "malasavia-rule-supplies",
            seeds=sheet.seeds,
            groups=sheet.groups or _NONE,
            slots=sheet.group_slots,
        ),
        "sheet": Phrase(
            "malasavia-this-sheet",
            source=source,
            columns=sheet.columns,
            rows=sheet.rows,
            shapes=tuple(map(claim_name, sheet.shapes)) or _NONE,
        ),
    }


def _claims(state: State | None) -> Iterator[Ruling]:
    for name, claim in named_claims(state).items():
        if isinstance(claim, Mission):
            title = Phrase("malasavia-topic-mission", name=claim_name(claim))
            text = Phrase("malasavia-rule-mission", mission=claim.value, goal=mission_goal(claim))
        else:
            title = Phrase("malasavia-topic-shape", name=claim_name(claim))
            source = "ours" if claim in _OUR_SHAPES.values() else "custom"
            text = Phrase("malasavia-rule-shape", source=source, **shape_cells(claim))
        if state and claim not in state.sheet.claims:
            text = lines([text, Phrase("malasavia-not-on-sheet")])
        yield Ruling(name, title, text, name)
