"""Erasure, a restore and a failure, where several features meet."""

import sqlite3
from contextlib import closing

import pytest

from bot.matches.durations import DAY
from bot.matches.manage import audit
from bot.matches.start import open_tables
from bot.model.leagues import Stage
from bot.storage.file.database import StorageFailure
from tests.chat import scoring, settings
from tests.chat.leagues.seasons import League, erase
from tests.chat.learn.reviewing import analysed, no_worker, review
from tests.chat.scoring import HIGH, LOW
from tests.chat.world import buttons, match_of

__all__ = ["analysed", "no_worker"]


@pytest.mark.usefixtures("no_worker")
async def test_erasure_finds_a_person_in_every_feature(world):
    zoe, ben, cai = world.add("Zoraida"), world.ben, world.cai
    finished = await scoring.play(world, {zoe: LOW, ben: HIGH}, name="Zoraida's night")
    await world.press(ben, finished.last, "rematch")
    await zoe.click(await review(zoe, finished.thread), label="Play on from here")
    await world.lobby("tiny", zoe, ben, name="Zoraida's table")
    await world.lobby("tiny", ben, player2=zoe)
    vacant = await world.start("tiny", ben, cai, world.dee)
    await scoring.resign(vacant, cai)
    await world.env.settle()
    await world.press(zoe, vacant.last, "take-over")

    await zoe.slash(world.channel, "league new", game="tiny", seats=2, name="Zoraida's cup")
    first = League(world, match_of(world.public(world.channel)[-1]), world.channel, zoe)
    await first.join(zoe, ben)
    await first.start()
    await first.finish(*await first.matches())
    second = first.following
    await second.join(zoe, ben, cai)
    await settings.quiet_hours(world, zoe, "UTC", "0-23")
    await second.start()

    await erase(world, zoe)
    for file in world.database.parent.glob("*.db*"):
        stored = file.read_bytes()
        for trace in (b"Zoraida", b"zoraida", str(zoe.id).encode(), zoe.id.to_bytes(8)):
            assert trace not in stored, file
    assert not [thread.name for thread in world.channel.threads if "Zoraida" in thread.name]

    await second.skip(90 * DAY)
    assert (await second.season()).league.stage is Stage.FINISHED
    findings = await audit.examine(world.store)
    assert (findings.damaged, findings.astray) == ({}, {})


async def test_a_restored_sign_up_has_its_buttons_again(world, tmp_path):
    league, backup = await League.open(world, [world.ben, world.cai], seats=2), tmp_path / "copy"
    with closing(sqlite3.connect(world.database)) as live:
        live.execute("VACUUM INTO ?", [str(backup)])
    await league.start()
    assert not league.messages_with("league-join")

    await world.bot.close()
    backup.replace(world.database)
    await world.restart()
    assert "Join" in buttons(league.sign_up)


async def test_a_lobby_stands_if_the_search_for_a_like_table_fails(world, monkeypatch):
    async def locked(*_):
        raise StorageFailure("database is locked")

    monkeypatch.setattr(open_tables, "fitting", locked)
    assert "Join" in buttons(await world.lobby("tiny"))
