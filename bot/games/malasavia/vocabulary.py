"""The words that a typed move may have, and the notation's word for each."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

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
    "sow": "sowed sows sowing sembro siembras seed seeds semilla semillas",
    "trade": "traded trades trading take took swap buy tomar toma tomo cambiar cambio cojo",
    "extend": "extended extends extending expand outline arrow arrows"
    " envergadura ampliada extender extiendo flecha flechas",
    "grow": "grew grows growing branch branches trunk puso crece crezco tronco",
    "done": "end ended finish finished pass termino termina paso pasar",
}
# Each word's senses, the usual one first. One can plant or put more than one kind of thing.
_SENSES: dict[str, tuple[str, ...]] = {
    **{keyword: (keyword,) for keyword in KEYWORDS},
    **{word: (keyword,) for keyword, words in SPANISH.items() for word in words},
    **{word: (keyword,) for keyword, words in _OTHERS.items() for word in words.split()},
    **dict.fromkeys(word_set("plant planted plantar planta planto"), ("sow", "grow")),
    **dict.fromkeys(
        word_set("add place placed put anadir anado coloca colocar coloco"),
        ("grow", "extend", "sow"),
    ),
}
_FILLERS = typed.FILLERS | word_set("""
    cell cells number spend spent turn use
    celda celdas gastar gasto hacer hago haz numero turno uso
""")
_NUMBERS = {
    word: str(number)
    for words in ("one two three four five six", "uno dos tres cuatro cinco seis")
    for number, word in enumerate(words.split(), 1)
}
_BOX = word_set("box improvement casilla casillas mejora")
_SEED = word_set("seed seeds semilla semillas")
_THINGS = _SEED | word_set("branch branches trunk arrow arrows rama ramas tronco flecha flechas")
_TREE = word_set("tree arbol")
# What posts and buttons say about a move, which adds nothing to it.
_REMARKS = re.compile(
    r"\bspecies picture\b|\bdibujo de la especie\b"
    r"|\b(?:rolled(?: a)?|(?:saco|has sacado) un) \d+\b"
    r"|\brandom (?:group|arrows|size)\b|\b(?:grupo|flechas|tamano) al azar\b"
    r"|\b(?:1|one) (?=seed\b|semilla\b)"
    r"|\bno room\b|\bsin sitio\b|\bwithout growing\b|\bsin poner ramas\b"
)
_AMOUNTS = re.compile(
    r"\b(?:group of|grupo de) ([0-9]{1,2})\b"
    r"|\b([0-9]{1,2}) (?:(?:up|down|left|right) arrows?|flechas? (?:arriba|abajo|a la izquierda"
    r"|a la derecha))\b"
)
# Among the senses, these mark a number that counts something, and a sense that is only a guess.
_AMOUNT, _GUESS = "#", "?"
_MOST_WORDINGS = 27


class Wording(NamedTuple):
    """One way to take the words of a text."""

    # Keywords, cells, boxes' numbers and `@`.
    words: list[str]
    # The numbers that count branches or arrows.
    amounts: list[int]
    unknown: list[str]
    guessed: bool


def wordings(text: str) -> Iterator[Wording]:
    """The ways to take a text, starting with the usual sense of every word."""
    spaced = " ".join(
        _NUMBERS.get(word, word) for word in typed.split(text.replace("🌰", " seed "))
    )
    spaced = _AMOUNTS.sub(rf"{_AMOUNT}\1\2", _REMARKS.sub(" ", spaced))
    words = [word for word in typed.with_whole_cells(spaced.split()) if word not in _FILLERS]
    senses = [_senses(words, at) for at in range(len(words))]
    for rank, chosen in enumerate(islice(product(*senses), _MOST_WORDINGS)):
        yield _wording(" ".join(chosen).split(), usual=rank == 0)


def usual_wording(text: str) -> Wording:
    return next(wordings(text))


def words_for(keyword: str) -> set[str]:
    return {keyword, *(word for word, senses in _SENSES.items() if keyword in senses)}


def _senses(words: Sequence[str], at: int) -> tuple[str, ...]:
    """What a word may stand for, given its neighbours."""
    word, before = words[at], words[at - 1] if at else ""
    if is_number(word):
        earlier = [each for each in words[:at] if each not in _SEED]
        return _number_senses("".join(earlier[-1:]), word, words[at + 1 :])
    after = next((later for later in words[at + 1 :] if not is_number(later)), "")
    senses = _SENSES.get(word, (word,))
    # In "plant a branch" and "pon una semilla", the thing tells what is done.
    vague = word not in _THINGS and "grow" in senses and after in _THINGS
    # "Trade a seed" sows none.
    following = "".join(words[at + 1 : at + 2])
    trading = is_number(following) or any(map(_is_of_trading, words))
    traded = word in _SEED and trading and not is_cell(following)
    if vague or traded or word in _BOX or (word in _TREE and "sow" in _SENSES.get(before, ())):
        return ("",)
    return ("@",) if word in _TREE and is_cell(before) else senses


def _number_senses(before: str, number: str, later: Sequence[str]) -> tuple[str, ...]:
    """A number names a box only after a word for trading. Elsewhere it may count branches."""
    box, amount = f"trade {number}", f"{_AMOUNT}{number}"
    counts = bool(later) and later[0] in _THINGS
    if before in _BOX or (_is_of_trading(before) and not counts):
        return (box,)
    if _is_of_trading(before):
        return (f"{_GUESS} {box}",)
    if counts or before in _SENSES:
        return (amount,)
    if int(number) == sum(map(is_cell, later)):
        return f"{_GUESS} {amount}", box
    return f"{_GUESS} {box}", amount


def _is_of_trading(word: str) -> bool:
    return word in _BOX or "trade" in _SENSES.get(word, ())


def _wording(senses: Sequence[str], *, usual: bool) -> Wording:
    found = Wording([], [], [], guessed=_GUESS in senses or not usual)
    for sense in senses:
        last = found.words[-1] if found.words else ""
        if sense.startswith(_AMOUNT):
            found.amounts.append(int(sense[1:]))
        elif sense in (*KEYWORDS, "@") or is_cell(sense) or is_number(sense):
            # "Poner ramas" is one keyword, and "sow @ d1" names no tree.
            if not (last in KEYWORDS and sense in (last, "@")):
                found.words.append(sense)
        elif sense != _GUESS:
            found.unknown.append(sense)
    return found
