from tests.chat.world import Match, answer, buttons


async def games(world, person):
    return (await person.slash(world.channel, "games")).response


async def test_one_tap_opens_a_table_and_another_starts_it(world):
    lobby = (
        await world.ana.click(await games(world, world.ana), label="Open a Hutan table")
    ).response
    assert not lobby.ephemeral
    await world.restart()

    found = await games(world, world.ben)
    assert "with Ana · starts when you join" in found.content
    assert [*buttons(found)] == ["Join Hutan #1"]
    assert "has started" in answer(await world.ben.click(found, label="Join Hutan #1"))
    match = await Match.found_in(world, world.channel.threads[0])
    assert match.thread.id == lobby.id
    assert match.thread.name.startswith("Hutan #1: ")
    assert len(match.posts) == 1
