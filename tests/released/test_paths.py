import pickle
import subprocess
import sys
from importlib import import_module
from unittest import mock

import pytest

from bot._moved import MOVED
from bot.chat.scores import export
from bot.matches.computer.thinker import Thinker
from tests.chat.world import Match


@pytest.mark.parametrize("path", MOVED)
def test_an_old_path_gives_the_names_of_its_heirs(path):
    old, heirs = import_module(path), [import_module(heir) for heir in MOVED[path]]
    if len(heirs) == 1:
        assert old is heirs[0]
    for heir in heirs:
        for name, thing in vars(heir).items():
            if getattr(thing, "__module__", None) == heir.__name__ and not name.startswith("_"):
                assert getattr(old, name) in [getattr(each, name, None) for each in heirs]


def test_a_patch_through_a_module_that_was_split_reaches_its_heir():
    original = export.EXPORT
    with mock.patch("bot.chat.lookups.EXPORT", "patched"):
        assert export.EXPORT == "patched"
    assert export.EXPORT is original


def test_an_old_pickle_loads():
    assert pickle.loads(b"cbot.matches.thinker\nThinker\n.") is Thinker


def test_the_worker_runs_by_its_old_name_and_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "bot.matches.worker"]
    run = subprocess.run(command, input="", capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "bot.matches.computer" in loaded
    assert not loaded & {"discord", "PIL"}


async def test_functions_that_the_bot_no_longer_uses_still_work(world):
    from bot.games.hutan.wording import signed
    from bot.matches import daily, quiet
    from bot.storage import outbox, tallies

    await world.dee.slash(world.channel, "new tiny", daily=True)
    try_ = await (await Match.found_in(world, world.dee.user.dm_channel)).table()
    await (await world.start("tiny")).finish()
    async with world.club.database.reading() as session:
        assert await tallies.name_of(session, world.guild.id, world.ana.id) == "Ana"
        assert await outbox.soonest(session, 5) == []
    assert daily.is_sealed(try_.match, world.ana.id, try_.now)
    assert (signed(3), quiet.read_zone("madrid")) == ("+3", "Europe/Madrid")
    assert not hasattr(outbox, "nothing_so_named")
