"""Hutan's rulings, and the pages that are made of them."""

from dataclasses import replace

from bot.core.phrases import Phrase
from bot.core.rulebook import Chapter, Ruling
from bot.games.hutan import narrator, wording
from bot.games.hutan.ecosystems import ECOSYSTEMS
from bot.games.hutan.state import State

# For each chapter, the rulings that its page tells, and the finer points that it only offers.
_CHAPTERS = {
    "goal": ("aim areas end credit", "lakes players"),
    "turn": (
        "turn joined touching trees wild",
        "no-fit stacked across mixed pass moving endless",
    ),
    "animals": (
        "habitat animal-cell animal-later spread species supply",
        "one-animal partial-spread spread-animal no-animal",
    ),
    "pangolin": ("rounds market pangolin", "pangolin-first pangolin-last deck"),
    "score": ("score values negative tie", "tree-points complete unfinished footprint"),
    "variants": ("family advanced solo stars scenarios layout", "terms"),
    "typing": ("typing", ""),
}
# The rulings that each picture helps to explain.
_PICTURES = {
    "goal": "aim areas lakes trees",
    "turn": "turn joined touching across",
    "animals": "habitat animal-cell spread partial-spread",
    "pangolin": "pangolin",
    "score": "score tree-points complete unfinished footprint mixed",
    "typing": "typing",
}
_PICTURE_OF = {name: picture for picture, names in _PICTURES.items() for name in names.split()}
_NOT_IN_FAMILY = {"spread", "partial-spread", "spread-animal", "score", "unfinished"}


def chapters(state: State | None) -> list[Chapter]:
    found = []
    for chapter, (told, finer) in _CHAPTERS.items():
        rulings = {name: _ruling(name, state) for name in f"{told} {finer}".split()}
        paragraphs = tuple(rulings[name].text for name in told.split())
        found.append(Chapter(_heading(chapter), paragraphs, (*rulings.values(),), chapter))
    return [*found, _ecosystems(state)]


def _heading(chapter: str) -> Phrase:
    return Phrase("hutan-chapter", chapter=chapter)


def _ruling(name: str, state: State | None) -> Ruling:
    ruling = Ruling.of("hutan", name, _PICTURE_OF.get(name))
    if state and state.family and name in _NOT_IN_FAMILY:
        return replace(ruling, text=wording.lines([ruling.text, Phrase("hutan-family-match")]))
    return ruling


def _ecosystems(state: State | None) -> Chapter:
    """The chapter of all 24 cards, with the match's own first."""
    dealt = state.ecosystems if state else ()
    opening = narrator.ecosystem_list(dealt) if dealt else Phrase("hutan-rule-advanced")
    cards = (_card(card, state) for card in dict.fromkeys([*dealt, *ECOSYSTEMS]))
    paragraphs = opening, Phrase("hutan-rule-terms")
    return Chapter(_heading("ecosystems"), paragraphs, tuple(cards), "ecosystems")


def _card(card: int, state: State | None) -> Ruling:
    name, rule = f"ecosystem-{card}", Phrase("hutan-ecosystem-rule", card=card)
    dealt = "unknown" if state is None else "yes" if card in state.ecosystems else "no"
    title = Phrase("hutan-topic-ecosystem", card=card, name=narrator.ecosystem_name(card))
    return Ruling(name, title, Phrase("hutan-rule-ecosystem", rule=rule, dealt=dealt), name)
