"""An owner's folder, and the command line run in it."""

import asyncio
import sqlite3
from contextlib import closing
from functools import cache
from random import Random

import pytest

from bot.cli import main
from bot.settings import NAMES
from tests.process import crowd


@cache
def parties():
    """A match of each game, five moves in."""
    return [crowd.Party(n, script, 5) for n, script in enumerate(crowd.scripts(2, Random(1)))]


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def scribble(path):
    """Overwrite the first page of the events, as a failing disk might."""
    ((page,),) = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'events'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


class Owner:
    def __init__(self, folder, capsys):
        self.folder, self.database, self._capsys = folder, folder / "arboleda.db", capsys

    def __call__(self, *words):
        """The exit status, and all that was printed."""
        status = main([str(word) for word in words])
        return status, "".join(self._capsys.readouterr())

    def files(self):
        return {path.name for path in self.folder.iterdir()}


@pytest.fixture
def owner(tmp_path, monkeypatch, capsys):
    """It has a database with two matches, and no token."""
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    # The tests themselves may run in a container.
    monkeypatch.setenv("ARBOLEDA_REQUIRE_VOLUME", "no")
    monkeypatch.chdir(tmp_path)
    asyncio.run(crowd.store(tmp_path / "arboleda.db", parties()))
    return Owner(tmp_path, capsys)
