import discord
import pytest

from bot.matches.durations import DAY
from tests.chat import settings
from tests.chat.scoring import hidden_channel
from tests.chat.world import answer, buttons, choose, match_of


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
    match = (await world.store.look(match_of(await world.lobby("tiny", **options)))).match
    assert (match.language, match.pace) == expected


async def test_a_manager_replaces_a_player(world):
    match, manager = await world.start("tiny", world.ana, world.ben, world.cai), world.manager()
    panel = (await manager.slash(match.thread, "admin")).followups[-1]
    await choose(manager, panel, str(world.ben.id))
    assert world.ben in await match.people()
    await manager.click(panel, label="Replace them")
    assert world.ben not in await match.people()
    assert any("has removed Ben" in message.content for message in match.messages)


async def test_a_manager_who_ends_their_own_match_is_warned_and_loses_it(world):
    manager = world.manager()
    match = await world.start("tiny", world.ana, manager)
    for _ in range(3):
        await match.move()
    panel = (await manager.slash(match.thread, "admin")).followups[-1]
    await manager.click(panel, label="End this match")
    assert "you will be placed last" in panel.content
    await manager.click(panel, label="End it")
    assert "Ratings: Ana 1053? (+53) · Manager 947? (−53)" in match.last.content
    assert "power at their own table" in match.last.content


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


async def listed(world, manager):
    panel = (await manager.slash(world.channel, "admin")).response
    return (await manager.click(panel, label="Matches")).response


async def test_matches_are_listed_by_idle_time_with_who_holds_each_up(world):
    busy, idle = [await world.start("tiny", world.ana, world.ben) for _ in range(2)]
    await world.wait(60)
    await world.lobby("malasavia", world.cai)
    await world.wait(60)
    await busy.move()

    _, first, second, third = (await listed(world, world.manager())).content.splitlines()
    assert f"/{idle.thread.id}/" in first
    assert f"waiting for **{(await idle.mover()).name}** · last active <t:" in first
    assert "Cai's lobby, short of players" in second
    assert "Tiny #1" in third


async def test_a_manager_starts_a_lobby_after_a_question(world):
    lobby, manager = await world.lobby("tiny", world.ana, world.ben), world.manager()
    panel = await listed(world, manager)
    await choose(manager, panel, match_of(lobby))
    await manager.click(panel, label="Start")
    assert not world.channel.threads
    await world.restart()
    with world.together():
        await manager.click(panel, label="Start it")
        await world.ana.click(lobby, label="Start")
    (thread,) = world.channel.threads
    assert (thread.id, len(world.public(thread))) == (lobby.id, 1)


@pytest.mark.parametrize("typed", ["SABADO", "#2", "angela"])
async def test_a_match_is_found_by_name_or_number_whatever_the_accents(world, typed):
    await world.lobby("tiny")
    lobby = await world.lobby("tiny", world.add("Ángela"), name="Sábado")
    (found,) = await world.manager().autocomplete(world.channel, "admin", "match", typed)
    assert (found["name"], found["value"]) == ("Sábado (Tiny): Ángela", match_of(lobby))


async def test_a_manager_reaches_only_the_matches_of_channels_that_they_can_view(world):
    role = world.guild.create_role("Store")
    secret, manager = hidden_channel(world, role), world.manager()
    match = await world.start("tiny", world.add("Eva", roles=[role]), where=secret)

    assert await manager.autocomplete(world.channel, "admin", "match", "") == []
    assert "no unfinished match" in (await listed(world, manager)).content
    assert "cannot find" in answer(await manager.slash(world.channel, "admin", match=match.id))
    pressed = await world.press_id(manager, world.channel, f"admin-end:{match.id}")
    assert "cannot find" in answer(pressed)

    await world.delete(secret)
    top = world.guild.create_role("Top", permissions=discord.Permissions(administrator=True))
    panel = await world.add("Boss", roles=[top]).slash(world.channel, "admin", match=match.id)
    assert "End this match" in buttons(panel.response)


@pytest.mark.parametrize("while_down", [False, True])
async def test_deleting_the_only_allowed_channel_allows_all(world, while_down):
    manager, only = world.manager(), world.guild.create_text_channel("only")
    panel = (await manager.slash(world.channel, "admin")).response
    await manager.select(panel, [only], custom_id="admin-channels")
    if while_down:
        world.bot._connection.parsers["CHANNEL_DELETE"] = lambda data: None
    await world.delete(only)
    if while_down:
        await world.restart()
        await world.report("guild_available", world.bot.get_guild(world.guild.id))
    assert not (await world.lobby("tiny")).ephemeral


async def test_the_results_channel_must_be_one_in_which_the_bot_may_post(world):
    denied = {world.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    shut, manager = world.guild.create_text_channel("x", overwrites=denied), world.manager()
    panel = (await manager.slash(world.channel, "admin")).response
    shown = (await manager.click(panel, label="Announcements")).response

    assert "Send Messages" in answer(await manager.select(shown, [shut], custom_id="admin-results"))
    for picked, stored in (([world.channel], world.channel.id), ([], None)):
        await manager.select(shown, picked, custom_id="admin-results")
        assert (await world.store.server(world.guild.id)).results_channel_id == stored


async def test_a_manager_nudges_once_a_day_and_not_during_time_away(world):
    match, manager = await world.start("tiny", world.ana, world.ben), world.manager()
    mover = await match.mover()
    await settings.pick(world, mover, "never")
    panel = (await manager.slash(world.channel, "admin", match=match.id)).response
    before = len(world.pings(match.thread, mover))
    with world.together():
        pressed = [await manager.click(panel, label="Nudge") for _ in range(2)]
    assert sorted("once a day" in answer(each) for each in pressed) == [False, True]
    assert len(world.pings(match.thread, mover)) == before + 1

    await settings.pick(world, mover, 3)
    await world.restart(down_for=DAY)
    assert "time away" in answer(await manager.click(panel, label="Nudge"))
    assert len(world.pings(match.thread, mover)) == before + 1
    await world.wait(2 * DAY)
    assert len(world.pings(match.thread, mover)) == before + 2
