"""The games on offer. Nothing else outside a game's folder names it."""

from bot.core.game import AnyGame
from bot.games.hutan.game import GAME as HUTAN
from bot.games.malasavia.game import GAME as MALASAVIA

GAMES: dict[str, AnyGame] = {game.name: game for game in (HUTAN, MALASAVIA)}
