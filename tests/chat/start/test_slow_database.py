import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.storage.file.database import StorageFailure
from tests.chat.world import answer


@pytest.mark.parametrize("saved", [True, False])
async def test_new_answers_in_time_while_it_waits_for_the_database(world, monkeypatch, saved):
    writing = world.store.writing

    @asynccontextmanager
    async def locked_for_ten_minutes():
        monkeypatch.undo()
        await asyncio.sleep(600)
        if not saved:
            raise StorageFailure("database is locked")
        async with writing() as session:
            yield session

    monkeypatch.setattr(world.store, "writing", locked_for_ten_minutes)
    asked = await world.ana.slash(world.channel, "new tiny", player2=world.ben)
    await world.wait(2)
    assert asked.acknowledged
    await world.wait(600)

    assert ("table is open" if saved else "Not saved") in answer(asked)
    assert len(world.pings(world.channel, world.ben)) == saved
    if saved:
        (lobby,) = world.public(world.channel)
        await world.ben.click(lobby, label="Join")
        await world.ana.click(lobby, label="Start")
        assert world.channel.threads[0].id == lobby.id
