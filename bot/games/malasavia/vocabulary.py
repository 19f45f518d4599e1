"""The words that a typed move may have, and the notation's word for each."""

import re

from bot.core import typed
from bot.core.typed import is_cell, is_number, word_set
from bot.games.malasavia.notation import KEYWORDS

# The first word for each part of a move is the one that suggestions use.
SPANISH = {
    "sow": ("sembrar", "siembra", "siembro"),
    "trade": ("canjear", "canjea", "canjeo", "canje"),
    "extend": ("ampliar", "amplia", "amplio"),
    "grow": ("poner", "pon", "pongo", "ramas", "rama", "crecer"),
    "done": ("listo", "hecho", "terminar", "fin"),
}
_OTHERS = {
    "sow": "sowed sows sowing plant planted plantar planta planto sembro siembras",
    "trade": "traded trades trading take took swap buy tomar toma tomo cambiar cambio cojo",
    "extend": "extended extends extending expand outline envergadura ampliada extender extiendo",
    "grow": "grew grows growing branch branches puso crece crezco",
    "done": "end ended finish finished termino termina",
}
MEANINGS = {
    **{keyword: keyword for keyword in KEYWORDS},
    **{word: keyword for keyword, words in SPANISH.items() for word in words},
    **{word: keyword for keyword, words in _OTHERS.items() for word in words.split()},
}
_FILLERS = typed.FILLERS | word_set("""
    add box cell cells number place placed put spend spent turn use
    casilla casillas celda celdas colocar coloco numero turno
""")
_SEED = word_set("seed semilla")
_BOX = word_set("box casilla number numero")
_BRANCHES = word_set("branch branches rama ramas")
_TREE = word_set("tree arbol")
# The verbs that can follow a player's name in a post.
_TOLD = word_set("sowed took traded extended grew ended sembro canjeo amplio puso termino")
# What posts and buttons say about a move. Its results come last, and name no cell.
_REMARKS = re.compile(
    r"\b(?:stole|claimed|made|they move again|the order reverses|nobody else"
    r"|robo|consiguio|sigue para|repite porque|vuelve a jugar)\b(?!.*\b[a-z]\d).*"
    r"|\bspecies picture\b|\bdibujo de la especie\b"
    r"|\b(?:group of|grupo de|rolled(?: a)?|saco un) \d+\b"
    r"|\brandom (?:group|size)\b|\b(?:grupo|tamano) al azar\b"
    r"|\b\d+ (?:up|down|left|right) arrows?\b"
    r"|\b\d+ flechas? (?:arriba|abajo|a la izquierda|a la derecha)\b"
    r"|\b1 (?=seed\b|semilla\b)"
    r"|\bno room\b|\bsin sitio\b|\bwithout growing\b|\bsin poner ramas\b"
)


def meanings_of(text: str) -> list[str]:
    """Keywords, cells, numbers and `@`. An unknown word is kept, to be named later."""
    words = typed.without_name(typed.split(text), _TOLD, MEANINGS)
    words = typed.with_whole_cells(_REMARKS.sub(" ", " ".join(words)).split())
    meant: list[str] = []
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        last = meant[-1] if meant else ""
        # "2 branches" names no box.
        if is_number(word) and after in _BRANCHES and last != "trade" and before not in _BOX:
            continue
        if word in _FILLERS or (word in _TREE and last == "sow"):
            continue
        meaning = MEANINGS.get(word, word)
        if word in _TREE and is_cell(last):
            meaning = "@"
        elif word in _SEED:
            # "Trade a seed" sows none, and "pon una semilla" grows nothing.
            if last == "trade" or is_number(last):
                continue
            if last == "grow":
                meant.pop()
            meaning = "sow"
        # "Poner ramas" is one keyword, and "sow @ d1" names no tree.
        if not (last in KEYWORDS and meaning in (last, "@")):
            meant.append(meaning)
    return meant
