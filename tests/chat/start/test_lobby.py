import json

import discord
import pytest

from bot.assets import ASSETS
from bot.matches.durations import DAY, MINUTE
from bot.matches.start import admission
from tests.chat.world import Match, answer, buttons, choose, items, match_of


async def test_a_lobby_is_public_and_seats_only_its_host(world):
    lobby = await world.lobby("hutan", player2=world.ben, player3=world.cai)

    assert not lobby.ephemeral
    assert [each["label"] for each in items(lobby)] == [
        "Join",
        "Leave",
        "Start",
        "How to play",
        "Change",
    ]
    assert world.pinged(lobby) == [world.ben.id, world.cai.id]
    assert (await world.store.look(match_of(lobby))).user_ids == [world.ana.id]


async def test_start_opens_a_thread_from_the_lobby_and_pings_only_the_first_player(world):
    lobby = await world.lobby("hutan", world.ana, world.ben, player2=world.cai)
    await world.restart()
    await world.ana.click(lobby, label="Start")

    (thread,) = world.channel.threads
    assert thread.id == lobby.id
    # Discord pings whoever is added to a thread.
    assert world.members_of(thread) <= {world.bot.user.id}
    assert [len(world.pinged(each)) for each in world.public(thread)] == [1]
    assert not lobby.components
    assert thread.mention in lobby.content
    assert thread.last_message.attachments[0].description


async def test_seats_are_drawn(world):
    matches = [await world.start("tiny", world.ana, world.ben) for _ in range(8)]
    assert {(await match.mover()).name for match in matches} == {"Ana", "Ben"}


async def test_a_seat_is_kept_for_those_invited_until_they_decline(world):
    lobby = await world.lobby("hutan", world.ana, world.ben, world.cai, player2=world.dee)
    eve = world.add("Eve")

    assert "kept" in answer(await eve.click(lobby, label="Join"))
    await world.dee.click(lobby, label="Leave")
    await eve.click(lobby, label="Join")
    assert "Eve" in lobby.content


async def test_the_host_is_pinged_when_the_table_is_full(world):
    await world.lobby("hutan", world.ana, world.ben, world.cai)
    assert not world.pings(world.channel, world.ana)
    await world.dee.click(world.public(world.channel)[0], label="Join")
    (ping,) = world.pings(world.channel, world.ana)
    assert "full" in ping.content


async def test_two_people_racing_for_the_last_seat_both_get_an_answer(world):
    lobby = await world.lobby("hutan", world.ana, world.ben, world.cai)
    eve = world.add("Eve")
    with world.together():
        results = [await person.click(lobby, label="Join") for person in (world.dee, eve)]

    assert sorted(answer(result)[:17] for result in results) == [
        "The table is full",
        "You have a seat. ",
    ]
    assert len((await world.store.look(match_of(lobby))).seats) == 4


async def test_a_double_press_on_start_deals_once(world):
    lobby = await world.lobby("tiny")
    with world.together():
        for _ in range(2):
            await world.ana.click(lobby, label="Start")
    (thread,) = world.channel.threads
    assert len(world.public(thread)) == 1


async def test_only_the_host_starts_cancels_or_removes(world):
    lobby = await world.lobby("hutan", world.ana, world.ben, world.cai)
    for label in ("Change", "Start"):
        assert "Only the host" in answer(await world.ben.click(lobby, label=label))

    panel = (await world.ana.click(lobby, label="Change")).response
    await choose(world.ana, panel, f"remove {world.cai.id}")
    await world.ana.click(lobby, label="Leave")
    assert "Only the host" in answer(await world.ana.click(panel, label="Cancel"))
    assert (await world.store.look(match_of(lobby))).user_ids == [world.ben.id]
    await world.ben.click((await world.ben.click(lobby, label="Change")).response, label="Cancel")
    assert "cancelled" in lobby.content
    assert not lobby.components


async def test_a_lobby_closes_when_its_only_person_leaves(world):
    lobby = await world.lobby("hutan")
    await world.ana.click(lobby, label="Leave")
    assert "cancelled" in lobby.content


async def test_accept_and_decline_still_work_on_an_old_lobby(world):
    match_id = match_of(await world.lobby("hutan", player2=world.ben, player3=world.cai))
    await world.press_id(world.ben, world.channel, f"accept:{match_id}")
    await world.press_id(world.cai, world.channel, f"decline:{match_id}")
    table = await world.store.look(match_id)
    assert (table.user_ids, table.match.invited) == ([world.ana.id, world.ben.id], [])


async def test_a_computer_can_be_added_and_removed(world):
    lobby = await world.lobby("hutan")
    await world.change(world.ana, lobby, "hard")
    assert "CPU 2 (hard)" in lobby.content
    await world.change(world.ana, lobby, "remove hard")
    assert "CPU" not in lobby.content


async def test_malasavia_needs_two_seats(world):
    lobby = await world.lobby("malasavia")
    assert "at least 2" in answer(await world.ana.click(lobby, label="Start"))


async def test_in_a_thread_a_match_is_played_in_place_and_one_at_a_time(world):
    thread = await world.thread()
    match = await world.start("tiny", where=thread)

    assert len(match.posts) == 1
    assert "already a match" in answer(await world.ben.slash(thread, "new hutan"))
    await match.finish()
    assert not (await world.ben.slash(thread, "new hutan")).ephemeral


async def test_a_forum_post_holds_a_match(world):
    forum = world.guild.create_forum_channel("tables")
    await world.env.settle()
    await world.bot.get_channel(forum.id).create_thread(name="ours", content="Anyone?")
    match = await world.start("tiny", world.ana, world.ben, where=forum.threads[0])
    await match.finish()
    assert "🏆" in match.last.content


async def test_a_dm_holds_a_match_against_the_computer(world):
    ana = world.ana.user
    lobby = (await ana.slash("new tiny")).response
    await choose(ana, lobby, "easy")
    await ana.click(lobby, label="Start")
    match = await Match.found_in(world, ana.dm_channel)
    while await match.mover():
        await ana.slash("move", move=await match.some_move())
    assert "🏆" in match.last.content
    assert "Nobody else" in answer(await ana.slash("new tiny", player2=world.ben.user))


async def test_missing_permissions_are_named_before_anything_is_created(world):
    denied = discord.PermissionOverwrite(create_public_threads=False, attach_files=False)
    channel = world.guild.create_text_channel("x", overwrites={world.guild.default_role: denied})

    refusal = answer(await world.ana.slash(channel, "new hutan"))
    assert "Attach Files and Create Public Threads" in refusal
    assert "no unfinished" in answer(await world.ana.slash(world.channel, "games"))


async def test_a_lobby_expires_after_seven_days(world):
    lobby = await world.lobby("hutan")
    await world.wait(7 * DAY - 1)
    assert buttons(lobby)
    await world.restart()
    await world.wait(1)
    assert "expired" in lobby.content
    assert not lobby.components


async def test_a_lobby_that_was_never_shown_does_not_keep_its_thread(world):
    thread = await world.thread()
    world.env.inject_error("POST", "/interactions/*/callback", status=503)
    assert not (await world.ana.slash(thread, "new hutan")).acknowledged
    await world.wait(2 * MINUTE)
    assert "Join" in buttons((await world.ana.slash(thread, "new hutan")).response)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"layout": "red-circle 45"}, "red-circle 45"),
        ({"scenario": "A", "layout": "random"}, "scenario"),
    ],
)
async def test_options_that_cannot_be_played_are_refused_in_private(world, options, cause):
    assert cause in answer(await world.ana.slash(world.channel, "new hutan", **options))


async def test_the_host_may_arrange_the_tiles(world):
    layout = "pink-square 90, Rojo círculo, blue-circle 270, white-square 180"
    table = await (await world.start("hutan", layout=layout)).table()
    assert table.match.setup["tiles"] == [
        ["pink-square", 90],
        ["red-circle", 0],
        ["blue-circle", 270],
        ["white-square", 180],
    ]


def sheet(**changes):
    ours = json.loads((ASSETS / "data/malasavia-sheets.json").read_text())["2"]
    return json.dumps(ours | changes, indent=1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_a_match_keeps_its_own_copy_of_an_attached_sheet(world, encoding):
    text = sheet(seeds=2, shapes={"@everyone **": ["#", "o"]}).upper().replace("\n", "\r\n")
    file = ("mine.json", text.encode(encoding))
    match = await world.start("malasavia", world.ana, world.ben, world.cai, sheet=file)
    await world.restart()
    await match.move("sow a1 grow a2")
    board = await world.ana.slash(match.thread, "board", text=True)
    await match.finish()

    assert (await match.table()).match.setup["sheet"]["seeds"] == 2
    shown = (board.response, *board.followups, *match.messages)
    said = "".join(message.content for message in shown).lower()
    assert "everyone \\*\\*" in said
    assert "@everyone" not in said


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" " * 70_000, "64 KB"),
        (b"\x89PNG\xff", "not text"),
        (sheet(boxes=["group 2", "sideways 1"]).encode(), "sideways 1"),
    ],
    ids=["large", "binary", "box"],
)
async def test_a_bad_sheet_is_refused_with_its_cause(world, data, cause):
    result = await world.ana.slash(world.channel, "new malasavia", sheet=("mine.json", data))
    assert cause in answer(result)


async def test_a_rematch_has_the_same_options_and_invites_the_others(world):
    match = await world.start(
        "tiny", world.ana, world.ben, computers=["easy"], bonus="3", pace="1d"
    )
    await match.finish()
    final = match.last

    assert "no seat" in answer(await world.cai.click(final, label="Rematch"))
    lobby = (await world.ben.click(final, label="Rematch")).response
    again = await world.store.look(match_of(lobby))
    assert (again.match.options, again.match.pace) == ({"bonus": "3"}, DAY)
    assert [seat.user_id or seat.level for seat in again.seats] == [world.ben.id, "easy"]
    assert world.pinged(lobby) == [world.ana.id]
    assert "You have a seat" in answer(await world.ana.click(final, label="Rematch"))
    assert "invited" not in lobby.content
    assert "already have a seat" in answer(await world.ben.click(final, label="Rematch"))


async def test_live_matches_are_limited_for_a_person_and_a_server(world, monkeypatch):
    monkeypatch.setattr(admission, "MATCHES_PER_PERSON", 1)
    monkeypatch.setattr(admission, "MATCHES_PER_SERVER", 2)
    await world.lobby("tiny")
    bens = await world.lobby("tiny", world.ben)

    assert "You are in 1" in answer(await world.ana.slash(world.channel, "new tiny"))
    assert "You are in 1" in answer(await world.ana.click(bens, label="Join"))
    assert "server has 2" in answer(await world.cai.slash(world.channel, "new tiny"))


@pytest.mark.parametrize("typed", ["first-game", "First game", " primera partida"])
async def test_a_suggestion_may_be_typed_out_as_it_was_shown(world, typed):
    lobby = await world.lobby("hutan", layout=typed)
    assert (await world.store.look(match_of(lobby))).match.options == {"layout": "first-game"}


async def test_a_lobby_does_not_start_in_a_thread_that_holds_another_match(world):
    lobby = await world.lobby("tiny")
    await (
        world.bot.get_channel(world.channel.id)
        .get_partial_message(lobby.id)
        .create_thread(name="x")
    )
    await world.lobby("tiny", world.ben, where=world.channel.threads[0])
    assert "Another match" in answer(await world.ana.click(lobby, label="Start"))
