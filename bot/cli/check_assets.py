"""Whether the assets are all there, found by using them."""

from random import Random

from fluent.syntax import FluentParser
from fluent.syntax.ast import Message
from PIL import Image

from bot.assets import ASSETS
from bot.core.game import Level
from bot.core.position import Position
from bot.drawing import encoding, text
from bot.words import LANGUAGES, Words


def fault() -> str | None:
    """The first thing that is missing or broken, if any."""
    try:
        _read_art()
        if gap := _gap_in_words():
            return gap
        _try_games()
    except Exception as error:
        # A broken file can make its reader raise anything.
        return f"{error} ({type(error).__name__})"
    return None


def _read_art() -> None:
    for source in ASSETS.glob("art/*/*.svg"):
        with Image.open(source.with_suffix(".png")) as picture:
            picture.load()


def _gap_in_words() -> str | None:
    keys = {language: _keys(language) for language in LANGUAGES}
    every = set().union(*keys.values())
    for language, own in keys.items():
        if missing := every - own:
            return f"{ASSETS / 'locales' / language} lacks messages, such as {min(missing)}"
    return None if every else f"{ASSETS / 'locales'} has no messages"


def _keys(language: str) -> set[str]:
    files = (ASSETS / "locales" / language).glob("*.ftl")
    parsed = (FluentParser().parse(file.read_text(encoding="utf-8")) for file in files)
    return {entry.id.name for each in parsed for entry in each.body if isinstance(entry, Message)}


def _try_games() -> None:
    # The games read their data as they are imported.
    from bot.games.registry import GAMES

    for game in GAMES.values():
        seats = max(game.seats)
        position = Position.start(game, game.dealer.deal({}, seats, Random(0)), seats)
        position = position.after(game.computer(position.view, Level.NORMAL, 0))
        scene = text.scene([""] * seats, Words(LANGUAGES[0]))
        encoding.png(game.painter.table(position.view, scene))
