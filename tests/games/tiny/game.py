"""The parts together."""

from pathlib import Path

from fluent.runtime import FluentResource

from bot import words
from bot.core.game import Game
from bot.core.options import Option
from bot.core.phrases import Phrase
from bot.core.rulebook import Chapter, Ruling
from tests.games.tiny.composer import Composer
from tests.games.tiny.computer import choose
from tests.games.tiny.dealer import Dealer
from tests.games.tiny.narrator import Narrator
from tests.games.tiny.painter import Painter
from tests.games.tiny.rules import Rules
from tests.games.tiny.state import NUMBERS
from tests.games.tiny.typist import Typist

# A game in `bot/games` has its words in `assets/locales`, and needs no such lines.
for language in words.LANGUAGES:
    messages = (Path(__file__).parent / "locales" / language / "tiny.ftl").read_text("utf-8")
    words.bundle(language).add_resource(FluentResource(messages))


def rulebook(state):
    turn = Ruling.of("tiny", "turn")
    return [Chapter(Phrase("tiny-title"), (turn.text,), (turn,))]


TINY = Game(
    name="tiny",
    seats=range(1, 5),
    dealer=Dealer(),
    rules=Rules(),
    typist=Typist(),
    composer=Composer(),
    narrator=Narrator(),
    painter=Painter(),
    rulebook=rulebook,
    computer=choose,
    options=(Option("bonus", NUMBERS),),
)
