"""The bot's own words for a move, typed back however loosely, are never played as another move."""

import re
from collections import Counter
from random import Random

import pytest

from bot.core.errors import IllegalMove
from bot.core.phrases import UserText
from bot.core.position import Position
from bot.core.typed import Reading, plain
from bot.games.registry import GAMES
from bot.words import LANGUAGES, Words

MOVES = 520
# A few are words of a move, too.
NAMES = ["Ana", "Inés"] * 8 + ["Bea 2", "A3", "Red", "2"]
CELL = r"\b[a-z]\d+(?:@[a-z]\d+)?\b"
# What people say for the notation's verbs. `#` becomes the number of cells that follow.
PARAPHRASES = {
    "grow": ["put # on", "place", "add # branches at", "plant a branch on", "# on", "use # for"],
    "poner": ["coloco # en", "pongo # ramas en", "hago crecer", "planto # en", "# en"],
    "sow": ["plant", "put a seed on", "place 1 seed on", "seed"],
    "sembrar": ["planto en", "pongo una semilla en", "coloco 1 en"],
    "trade": ["take box", "spend a seed on box", "box", "swap a seed for"],
    "canjear": ["canjeo la mejora", "cojo la casilla", "gasto una semilla en la"],
    "extend": ["add # arrows to", "extend my outline to"],
    "ampliar": ["pongo # flechas en", "amplío la envergadura a"],
    "red": ["# red on", "plant # red on"],
    "blue": ["put # blue on", "a blue flower at"],
    "rojo": ["# roja en", "planto # rojo en"],
    "azul": ["pongo # azul en", "una flor azul en"],
}

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def turns(game, rng):
    """Moves made by random taps, without end, each with its buttons' labels and its preview."""
    while True:
        seats = rng.choice(game.seats)
        position = Position.start(game, game.dealer.deal({}, seats, rng), seats)
        while position.to_move is not None:
            picks, labels = (), []
            step = game.composer.compose(position.view, picks)
            while step.move is None or rng.randrange(len(step.choices) + 1):
                choice = rng.choice(step.choices)
                picks, labels = (*picks, choice.id), [*labels, choice.label]
                step = game.composer.compose(position.view, picks)
            yield position, step.move, labels, step.notes
            position = position.after(step.move)


def paraphrased(text, rng):
    def other_words(part):
        words = rng.choice(PARAPHRASES.get(part[1], [part[1]]))
        return words.replace("#", str(len(re.findall(CELL, part[2])))) + part[2]

    return re.sub(rf"([^\W\d]+)((?: {CELL})*)", other_words, text)


def loosened(text, rng):
    """Without accents or punctuation, with a slip in one word, or with a stranger among them."""
    words = text.split()
    at = rng.randrange(len(words))
    match rng.randrange(3):
        case 0:
            return re.sub(r"[.,;:*()]", "", plain(text))
        case 1 if words[at].isalpha() and len(words[at]) > 3:
            words[at] = words[at][:2] + "x" + words[at][2:]
        case _:
            words.insert(at, rng.choice(["maybe", "not", "porfis", "y", "please"]))
    return " ".join(words)


def outcome(position, move):
    """The position after a move, in words, which do not depend on the order of its cells."""
    after = position.after(move)
    names = [UserText(seat) for seat in range(len(after.verdict.scores))]
    paragraphs = position.game.narrator.position(after.view, names)
    return sorted(re.findall(r"\w+", " ".join(map(Words("en"), paragraphs))))


def fate(position, text, move):
    try:
        found = position.game.typist.read(position.view, text)
    except IllegalMove:
        return "refused"
    same = found.move == move or outcome(position, found.move) == outcome(position, move)
    assert same or found.doubt, f"{text!r} would be saved as {found.move}, not {move}"
    return "understood" if same else "misread, to be confirmed"


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_wording_of_a_move_is_played_as_another_move(game, language):
    say, rng, fates = Words(language), Random(language), Counter()
    for _, (position, move, labels, notes) in zip(range(MOVES), turns(game, rng), strict=False):
        match rng.choice(["suggestion", "suggestion", "post", "labels", "preview"]):
            case "suggestion":
                written = suggested(position, move, language)
                assert game.typist.read(position.view, written).doubt is None, written
                texts = [written, paraphrased(written, rng)]
            # A preview leaves it to the picture to show where an animal goes.
            case "preview" if "animal" not in move:
                texts = [" ".join(map(say, notes))]
            case "labels":
                texts = [" ".join(map(say, labels))]
            case _:
                name, after = UserText(rng.choice(NAMES)), position.after(move)
                texts = [say(game.narrator.played(after.view, len(position.moves), name))]
        for text in (*texts, loosened(texts[-1], rng)):
            fates[fate(position, text, move)] += 1
    assert fates["understood"] > 0.9 * fates.total(), fates


def suggested(position, move, language):
    """The move as `/move` suggests it, which in English is the notation itself."""
    return move if language == "en" else position.game.typist.suggest(position.view, move, "es")[0]


@every_game
@pytest.mark.parametrize("form", ["“{}”", "/move {}!", "\u200e{} 🙂", "**{}**, por favor…"])
def test_what_a_phone_adds_makes_no_difference(game, form):
    moves = turns(game, Random(form))
    for _, (position, move, *_) in zip(range(6), moves, strict=False):
        assert game.typist.read(position.view, form.format(move.upper())) == Reading(move)
