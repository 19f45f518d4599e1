"""The one place where the parts are put together."""

from collections.abc import Mapping
from pathlib import Path

from bot.chat.client import Arboleda, now
from bot.chat.kit.services import Services
from bot.chat.kit.studio import Studio
from bot.core.game import AnyGame
from bot.games.registry import GAMES
from bot.matches.computer.thinker import Thinker
from bot.matches.store import Store
from bot.storage.file.backups import BackupFolder
from bot.storage.file.database import Database


def create_bot(
    database: Path, games: Mapping[str, AnyGame] = GAMES, backups: BackupFolder | None = None
) -> Arboleda:
    """The client that `arboleda run` starts. Nothing is opened until it logs in."""
    store = Store(Database(Path(database), backups), games, now)
    return Arboleda(Services(store, Thinker(now), Studio()))
