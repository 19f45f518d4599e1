"""What the bot shows of a move can be typed back, in the words that it uses today."""

from random import Random

import pytest

from bot.core.errors import IllegalMove
from bot.core.phrases import UserText
from bot.core.position import Position
from bot.core.steps import any_move
from bot.games.registry import GAMES
from bot.words import LANGUAGES, Words

# A post leaves out a spread's colours and a branch's tree, so a copy of it may fit two moves.
UNTOLD = {"colour-needed", "ambiguous-tree"}

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def turns(game, seed):
    rng = Random(seed)
    position = Position.start(game, game.dealer.deal({}, 2, rng), 2)
    while position.to_move is not None:
        move = any_move(game.composer, position.view, rng)
        yield position, move
        position = position.after(move)


def outcome(position, move):
    """The position after a move, in words, which do not depend on the order of its cells."""
    names = [UserText("A"), UserText("B")]
    paragraphs = position.game.narrator.position(position.after(move).view, names)
    return sorted(" ".join(map(Words("en"), paragraphs)).replace(",", "").replace(".", "").split())


def assert_read_as(position, text, move, excused=()):
    try:
        found = position.game.typist.read(position.view, text)
    except IllegalMove as refused:
        assert refused.code in excused, text
    else:
        assert found == move or outcome(position, found) == outcome(position, move), text


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_post_about_a_move_reads_as_that_move(game, language):
    for position, move in turns(game, language):
        told = game.narrator.played(position.after(move).view, len(position.moves), UserText("Ana"))
        assert_read_as(position, Words(language)(told), move, UNTOLD)


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_labels_of_a_moves_buttons_read_as_that_move(game, language):
    for position, move in turns(game, language):
        picks, labels = game.composer.picks_for(position.view, move), []
        for made, pick in enumerate(picks):
            step = game.composer.compose(position.view, picks[:made])
            choice = next(choice for choice in step.choices if choice.id == pick)
            labels.append(Words(language)(choice.label))
        assert_read_as(position, " ".join(labels), move)


@every_game
@pytest.mark.parametrize("form", ["“{}”", "/move {}!", "\u200e{} 🙂", "**{}**, por favor…"])
def test_what_a_phone_adds_makes_no_difference(game, form):
    for (position, move), _ in zip(turns(game, form), range(6), strict=False):
        assert game.typist.read(position.view, form.format(move.upper())) == move
