"""The words and symbols that a typed move may have, and the notation's word for each."""

import re
from collections.abc import Sequence

from bot.core import typed
from bot.core.typed import is_cell, is_number, word_set
from bot.games.hutan.components import ANIMALS, CELLS, Colour

# The words that the notation's suggestions may complete, without accents.
MEANINGS = {
    **{word: word for word in ("pangolin", "animal", *Colour, *(cell.name for cell in CELLS))},
    **dict(zip(("rojo", "amarillo", "azul", "blanco", "gris"), Colour, strict=True)),
    **dict.fromkeys((*ANIMALS.values(), "rhino"), "animal"),
    **dict.fromkeys(("tigre", "casuario", "rinoceronte", "calao"), "animal"),
    **dict.fromkeys(("roja", "rojas", "rojos", "reds"), "red"),
    **dict.fromkeys(("amarilla", "amarillas", "amarillos", "yellows"), "yellow"),
    **dict.fromkeys(("azules", "blues"), "blue"),
    **dict.fromkeys(("blanca", "blancas", "blancos", "whites"), "white"),
    **dict.fromkeys(("gray", "grises", "greys", "grays"), "grey"),
}
COLOURS = frozenset(Colour)
COLOUR_SYMBOLS = {
    **dict.fromkeys("❤♥🔴🟥", "red"),
    **dict.fromkeys("⭐🟡🟨💛", "yellow"),
    **dict.fromkeys("🔷🔹🔵🟦💙", "blue"),
    **dict.fromkeys("⚪⬜🤍", "white"),
    **dict.fromkeys("🔳🔲🩶", "grey"),
}
_ANIMAL_SYMBOLS = dict.fromkeys("🦧🐅🐯🐦🦏🦜", "animal")
_SPREAD = word_set("spread spreads spreading expansion expandir expande expando expandio")
# A number after one of the first is a card, and after one of the second it may count flowers.
_TAKING = word_set("""
    card number pick slot take taking took
    agarro carta coger cojo elijo numero toma tomar tomas tomo
""")
_PLANTING = word_set("""
    place plant planted planting put coloco planta plantar plantas planto pon poner pongo
""")
_FILLERS = typed.FILLERS | _TAKING | _PLANTING
_FILLERS |= word_set("""
    @ any as cell cells color colour flower flowers play result use welcome welcomed wild
    acoge acoger acogio acojo casilla casillas celda celdas como comodin cualquier flor flores
    juego jugar resultado
""")
_KNOWN = {*MEANINGS.values(), *COLOUR_SYMBOLS, "spread"}
# What posts and panels say about a move, and numbers that count flowers and name no card.
_REMARKS = re.compile(
    r"(?<!card )(?<!carta )\b\d+ (?:new )?(?:trees?|areas?|arbol(?:es)?)\b"
    r"(?: (?:nuevos?|complete|completed|completadas?|mixed|mezcladas?)\b)?"
    r"|\b(?:plant|planted|plantar|planto|plantas?) \d (?=flowers?\b|flor(?:es)?\b)"
    r"|\bno room to plant anything\b|\bsin sitio para plantar nada\b"
)
# What follows the card in the notation: a cell, or a colour for every cell.
_PLANTED = re.compile(rf"[a-f][1-6]|(?:(?:{'|'.join(Colour)}) [a-f][1-6] )+(?:animal|\D*$)")


def meanings_of(text: str) -> list[str]:
    """The notation's words, `spread`, and colours' symbols. An unknown word is kept as it is."""
    meant: list[str] = []
    for word in _words(text):
        meaning = _meaning(word)
        # "🐅 tiger" is one animal, and its cell comes before any spread.
        repeated = meaning in ("animal", "spread") and meant[-1:] == ["animal"]
        if word not in _FILLERS and not repeated:
            meant.append(meaning)
    return meant


def is_known(meaning: str) -> bool:
    return meaning in _KNOWN or is_number(meaning) or is_cell(meaning)


def words_for(meaning: str) -> set[str]:
    known = {**MEANINGS, **COLOUR_SYMBOLS, **_ANIMAL_SYMBOLS}
    return {meaning, *(word for word, meant in known.items() if meant == meaning)}


def without_counts(text: str) -> str | None:
    """The text without numbers that may count flowers, as in "put 2 on b3 and b4"; None if none."""
    words = _words(text)
    loose = [
        at
        for at, word in enumerate(words)
        if is_number(word) and not (at and words[at - 1] in _TAKING)
    ]
    card_named = sum(map(is_number, words)) > len(loose)
    if not any(card_named or _may_count(words, at) for at in loose):
        return None
    return " ".join(word for at, word in enumerate(words) if at not in loose)


def _may_count(words: Sequence[str], at: int) -> bool:
    later = words[at + 1 :]
    if int(words[at]) > sum(map(is_cell, later)):
        return False
    in_notation = _PLANTED.match("".join(f"{_meaning(word)} " for word in later))
    return not in_notation or not _PLANTING.isdisjoint(words[:at])


def _words(text: str) -> list[str]:
    words = typed.split(text, [*COLOUR_SYMBOLS, *_ANIMAL_SYMBOLS])
    return typed.with_whole_cells(_REMARKS.sub(" ", " ".join(words)).split())


def _meaning(word: str) -> str:
    return "spread" if word in _SPREAD else MEANINGS.get(word) or _ANIMAL_SYMBOLS.get(word, word)


def with_colour_words(words: Sequence[str]) -> list[str]:
    """Put each symbol into words, unless it only repeats a colour that is in words already."""
    if sum(word in COLOURS for word in words) >= sum(map(is_cell, words)) > 0:
        return [word for word in words if word not in COLOUR_SYMBOLS]
    return [
        COLOUR_SYMBOLS.get(word, word)
        for at, word in enumerate(words)
        if COLOUR_SYMBOLS.get(word) not in words[max(at - 1, 0) : at + 2]
    ]
