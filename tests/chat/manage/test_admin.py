import pytest

from bot.matches.durations import DAY
from tests.chat.world import answer, choose, match_of


async def test_only_managers_may_use_it_even_if_a_server_opens_the_command(world):
    assert "admin" not in world.ana.available_commands(world.channel)
    (admin,) = (each for each in await world.bot.tree.fetch_commands() if each.name == "admin")
    world.guild.set_command_permissions(admin, {world.ana: True})
    assert "Manage Server" in answer(await world.ana.slash(world.channel, "admin"))


async def test_status_counts_matches_and_waiting_posts(world):
    match = await world.start("tiny")
    await world.lobby("hutan")
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await match.move()
    status = answer(await world.manager().slash(world.channel, "admin"))
    assert "unfinished matches: 2 · posts waiting: 1" in status
    assert "Last backup" in status


async def test_matches_start_only_in_allowed_channels_and_their_threads(world):
    manager, other = world.manager(), world.guild.create_text_channel("other")
    panel = (await manager.slash(other, "admin")).response
    await manager.select(panel, [world.channel], custom_id="admin-channels")

    assert world.channel.mention in answer(await world.ana.slash(other, "new tiny"))
    assert not (await world.lobby("tiny", where=await world.thread())).ephemeral
    await manager.select(panel, [], custom_id="admin-channels")
    assert not (await world.lobby("tiny", where=other)).ephemeral


@pytest.mark.parametrize(
    ("options", "expected"),
    [({}, ("es", DAY)), ({"language": "en", "pace": "relaxed"}, ("en", None))],
)
async def test_defaults_hold_unless_the_host_chooses(world, options, expected):
    manager = world.manager()
    panel = (await manager.slash(world.channel, "admin")).response
    for value in ("es", "1d"):
        await choose(manager, panel, value)
    match = (await world.club.look(match_of(await world.lobby("tiny", **options)))).match
    assert (match.language, match.pace) == expected


async def test_a_manager_replaces_a_player(world):
    match, manager = await world.start("tiny", world.ana, world.ben, world.cai), world.manager()
    panel = (await manager.slash(match.thread, "admin")).followups[-1]
    await choose(manager, panel, str(world.ben.id))
    assert world.ben not in await match.people()
    assert any("Ben has been replaced" in message.content for message in match.messages)


@pytest.mark.parametrize("picked", [True, False])
async def test_a_manager_finds_a_match_by_a_players_name_and_ends_it(world, picked):
    await world.start("tiny", world.ana)
    match, manager = await world.start("tiny", world.ben), world.manager()
    (found,) = await manager.autocomplete(world.channel, "admin", "match", "BE")
    typed = found["value"] if picked else "ben"
    panel = (await manager.slash(world.channel, "admin", match=typed)).response
    await manager.click(panel, label="End this match")
    assert (await match.table()).running
    await manager.click(panel, label="End it")
    assert "has ended the match" in match.last.content


async def test_a_manager_cannot_reach_another_servers_match(world):
    other = world.env.create_guild("Other")
    match = await world.start("tiny", world.add("Eve", other), where=other.create_text_channel("x"))
    manager = world.manager()
    assert await manager.autocomplete(world.channel, "admin", "match", "") == []
    assert "cannot find" in answer(await manager.slash(world.channel, "admin", match=match.id))
