"""The words and symbols that a typed move may have, and the notation's word for each."""

import re
from collections.abc import Sequence

from bot.core import typed
from bot.core.typed import is_cell, word_set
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
_TOOK = word_set("took tomo")
_FILLERS = typed.FILLERS | _TOOK
_FILLERS |= word_set("""
    @ any as card cell cells color colour flower flowers number pick place plant planted planting
    play put result slot take taking use welcome welcomed wild
    acoge acoger acogio acojo agarro carta casilla casillas celda celdas coger cojo coloco como
    comodin cualquier elijo flor flores juego jugar numero planta plantar plantas planto pon poner
    pongo resultado toma tomar tomas
""")
# What posts and panels say about a move, and numbers that count flowers and name no card.
_REMARKS = re.compile(
    r"(?<!card )(?<!carta )\b\d+ (?:new )?(?:trees?|areas?|arbol(?:es)?)\b"
    r"(?: (?:nuevos?|complete|completed|completadas?|mixed|mezcladas?)\b)?"
    r"|\b(?:plant|planted|plantar|planto|plantas?) \d (?=flowers?\b|flor(?:es)?\b)"
    r"|\bno room to plant anything\b|\bsin sitio para plantar nada\b"
)
# A post's first sentence tells the move. Those after it name no cell.
_POST = re.compile(
    r"(\b(?:took|tomo) (?:card|la carta|the pangolin|el pangolin)\b[^.]*)\.(?!.*[a-f] ?\d).*"
)


def meanings_of(text: str) -> list[str]:
    """The notation's words, `spread`, and colours' symbols. An unknown word is kept as it is."""
    words = typed.split(_POST.sub(r"\1", typed.plain(text)), [*COLOUR_SYMBOLS, *_ANIMAL_SYMBOLS])
    words = typed.without_name(words, _TOOK, MEANINGS)
    words = typed.with_whole_cells(_REMARKS.sub(" ", " ".join(words)).split())
    meant: list[str] = []
    for word in words:
        meaning = "spread" if word in _SPREAD else MEANINGS.get(word, word)
        meaning = _ANIMAL_SYMBOLS.get(word, meaning)
        # "🐅 tiger" is one animal, and its cell comes before any spread.
        repeated = meaning in ("animal", "spread") and meant[-1:] == ["animal"]
        if word not in _FILLERS and not repeated:
            meant.append(meaning)
    return meant


def with_colour_words(words: Sequence[str]) -> list[str]:
    """Put each symbol into words, unless it only repeats a colour that is in words already."""
    if sum(word in COLOURS for word in words) >= sum(map(is_cell, words)) > 0:
        return [word for word in words if word not in COLOUR_SYMBOLS]
    return [
        COLOUR_SYMBOLS.get(word, word)
        for at, word in enumerate(words)
        if COLOUR_SYMBOLS.get(word) not in words[max(at - 1, 0) : at + 2]
    ]
