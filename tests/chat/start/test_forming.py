"""A table's size, name and invitations, and getting it started without its host."""

from random import Random

import pytest

from bot.matches.durations import DAY, HOUR
from bot.matches.manage import privacy
from bot.matches.start import lobby as lobbies
from bot.matches.table import User
from bot.model.match import Kind, Lobby, Status
from tests.chat import settings
from tests.chat.world import Match, answer, choose, match_of, menus


def calls(world):
    """What stands in the channel after the lobby."""
    return world.public(world.channel)[1:]


async def removals(world, lobby):
    panel = (await world.ana.click(lobby, label="Change")).response
    players = menus(panel)[f"terms-players:{match_of(lobby)}"]
    return [label for label in players if label.startswith("Remove")]


async def test_a_table_of_a_chosen_size_starts_once_though_two_race_for_its_last_seat(world):
    lobby = await world.lobby("tiny", world.ana, world.ben, players=3)
    await world.restart()
    with world.together():
        results = [await each.click(lobby, label="Join") for each in (world.cai, world.dee)]

    assert sorted(answer(each)[:20] for each in results) == [
        "This lobby is closed",
        "You have a seat, and",
    ]
    match = await Match.found_in(world, *world.channel.threads)
    assert (len(await match.people()), len(match.posts), calls(world)) == (3, 1, [])


async def test_a_table_for_one_starts_at_once(world):
    lobby = await world.lobby("tiny", players=1)
    assert world.channel.threads[0].id == lobby.id


async def test_a_size_must_have_room_for_those_invited(world):
    guests = {"player2": world.ben, "player3": world.cai}
    refused = await world.ana.slash(world.channel, "new tiny", players=2, **guests)
    assert "at least 3 seats" in answer(refused)


async def test_a_match_goes_by_its_name_or_else_by_its_number(world):
    named = await world.start("tiny", name="**Friday** @everyone\u202e")
    numbered = await world.start("tiny")

    assert named.thread.name == "**Friday** @everyone (Tiny): Ana"
    assert numbered.thread.name == "Tiny #2: Ana"
    listed = answer(await world.ana.slash(world.channel, "games"))
    assert "[\\*\\*Friday\\*\\* @\u200beveryone (Tiny)]" in listed
    assert "[Tiny #2]" in listed


async def test_the_host_changes_the_terms_by_taps(world):
    lobby = await world.lobby("hutan", world.ana, world.ben, variant="family")
    panel = (await world.ana.click(lobby, label="Change")).response
    await world.restart()
    for value in ("3", "1d", "scenario B"):
        await choose(world.ana, panel, value)
    await world.ana.click(panel, label="Make it friendly")

    heading = lobby.content.splitlines()[0]
    assert panel.content == f"{heading} · with Ana and Ben"
    assert heading.endswith("1 day a turn · 3 players · Friendly")
    match_id = match_of(lobby)
    assert (await world.store.look(match_id)).match.options == {"scenario": "B"}
    await choose(world.ana, panel, "scenario -")
    await choose(world.ana, panel, "variant advanced")
    assert "2 players (starts now)" in menus(panel)[f"terms-size:{match_id}"]
    await choose(world.ana, panel, "2")
    match = (await world.store.look(match_id)).match
    assert (match.status, match.options) == (Status.PLAYING, {"variant": "advanced"})
    assert world.channel.threads[0].id == lobby.id


async def test_a_size_that_the_table_has_outgrown_is_refused(world):
    lobby = await world.lobby("tiny")
    panel = (await world.ana.click(lobby, label="Change")).response
    await world.ben.click(lobby, label="Join")
    refused = await world.ana.select(panel, ["1"], custom_id=f"terms-size:{match_of(lobby)}")
    assert "at least 2 seats" in answer(refused)


async def test_the_host_is_called_once_all_have_answered_and_the_call_is_tidied(world):
    lobby = await world.lobby("tiny", player2=world.ben, player3=world.cai)
    assert await removals(world, lobby) == ["Remove Ben (invited)", "Remove Cai (invited)"]
    with world.together():
        await world.ben.click(lobby, label="Join")
        await world.cai.click(lobby, label="Leave")

    (call,) = calls(world)
    assert "has answered, and 2 are seated" in call.content
    assert world.pinged(call) == [world.ana.id]
    assert "invited" not in lobby.content
    await world.restart()
    await world.ana.click(call, label="Start")
    assert not calls(world)
    assert world.channel.threads[0].id == lobby.id


async def test_start_asks_before_it_leaves_the_guests_out(world):
    lobby = await world.lobby("tiny", player2=world.ben)
    asked = await world.ana.click(lobby, label="Start")
    assert f"<@{world.ben.id}> has not answered" in answer(asked)
    assert not world.channel.threads
    await world.ana.click(asked.followups[-1], label="Start without them")
    assert world.channel.threads[0].id == lobby.id


async def test_start_asks_before_it_makes_a_table_for_two_a_solo_match(world):
    lobby = await world.lobby("hutan", players=2)
    asked = await world.ana.click(lobby, label="Start")
    assert "for 2 players, and only you" in answer(asked)
    assert not world.channel.threads
    await world.ana.click(asked.followups[-1], label="Play solo instead")
    assert world.channel.threads[0].id == lobby.id


@pytest.mark.parametrize("size", [{}, {"players": 2}], ids=["any size", "for two"])
async def test_two_who_press_rematch_at_once_sit_at_one_table(world, size):
    lobby = await world.lobby("tiny", world.ana, world.ben, **size)
    if not size:
        await world.ana.click(lobby, label="Start")
    match = await Match.found_in(world, *world.channel.threads)
    await match.finish()
    final = match.last
    with world.together():
        for person in (world.ana, world.ben):
            await person.click(final, label="Rematch")

    again = await (await Match.found_in(world, match.thread)).table()
    assert again.match.id != match.id
    assert sorted(again.user_ids) == [world.ana.id, world.ben.id]
    assert not [each for each in match.messages if "you are invited" in each.content]


async def test_a_lobby_stored_without_its_guests_names_still_works(world):
    lobby = await world.lobby("tiny", player2=world.ben, player3=world.cai)
    async with world.store.change(match_of(lobby)) as table:
        table.match.lobby = Lobby()
    await world.ben.click(lobby, label="Join")

    assert await removals(world, lobby) == ["Remove Ben", "Remove Invitation 1"]
    await world.change(world.ana, lobby, f"remove {world.cai.id}")
    assert not calls(world)
    await world.ana.click(lobby, label="Start")
    assert world.channel.threads


async def test_when_the_host_leaves_the_next_person_hosts(world):
    lobby = await world.lobby("tiny", world.ana, world.ben, world.cai, name="Ana's own")
    await world.ana.click(lobby, label="Leave")

    assert "Ben (host)" in lobby.content
    assert "Ana" not in lobby.content
    (call,) = calls(world)
    assert world.pinged(call) == [world.ben.id]
    await world.ben.click(lobby, label="Start")
    assert world.channel.threads


async def test_erasure_takes_a_host_and_a_guest_out_of_a_lobby(world):
    lobby = await world.lobby("tiny", world.ana, world.ben, player2=world.cai, name="Ana's own")
    for person in (world.cai, world.ana):
        await privacy.erase_person(world.store, person.id)

    match = (await world.store.look(match_of(lobby))).match
    assert (match.status, match.host_id) == (Status.LOBBY, world.ben.id)
    assert not any(
        each in repr(match) for each in ("Ana", "Cai", f"{world.ana.id}", f"{world.cai.id}")
    )


async def test_after_a_day_anyone_seated_may_start(world):
    lobby = await world.lobby("tiny", world.ana, world.ben)
    await world.wait(DAY - 1)
    assert "first day" in answer(await world.ben.click(lobby, label="Start"))
    await world.restart(down_for=1)

    (call,) = calls(world)
    assert world.pinged(call) == [world.ben.id]
    assert "Anyone seated" in lobby.content
    assert "Join" in answer(await world.cai.click(lobby, label="Start"))
    with world.together():
        await world.ben.click(call, label="Start")
        await world.ana.click(lobby, label="Start")
    (thread,) = world.channel.threads
    assert (len(world.public(thread)), calls(world)) == (1, [])


@pytest.mark.parametrize(("down_for", "left"), [(6 * DAY, DAY), (9 * DAY, 12 * HOUR)])
async def test_those_seated_are_told_before_a_lobby_expires(world, down_for, left):
    lobby = await world.lobby("tiny", world.ana, world.ben)
    await world.restart(down_for)

    (call,) = calls(world)
    assert f"expires <t:{world.store.now() + left}:R>" in call.content
    assert world.pinged(call) == [world.ana.id, world.ben.id]
    await world.wait(left)
    assert "expired" in lobby.content
    assert not calls(world)


async def test_a_call_goes_when_the_table_is_no_longer_full(world):
    lobby = await world.lobby("hutan", world.ana, world.ben, world.cai, world.dee)
    assert len(calls(world)) == 1
    world.env.inject_error("DELETE", "/channels/*/messages/*", status=503)
    await world.dee.click(lobby, label="Leave")
    await world.restart()
    assert not calls(world)


async def test_a_call_that_was_held_for_an_absent_host_lapses_with_its_lobby(world):
    await settings.pick(world, world.ana, 3)
    lobby = await world.lobby("tiny", player2=world.ben)
    await world.ben.click(lobby, label="Join")
    await world.ana.click((await world.ana.click(lobby, label="Change")).response, label="Cancel")
    await world.wait(4 * DAY)
    assert not calls(world)


async def test_friendly_is_suggested_for_a_beginner(world):
    await (await world.start("tiny", world.ana, world.ben)).finish()
    lobby = await world.lobby("tiny", world.ana, world.ben)
    assert "new to this game" not in lobby.content
    await world.cai.click(lobby, label="Join")
    assert "new to this game" in lobby.content

    panel = (await world.ana.click(lobby, label="Change")).response
    await world.ana.click(panel, label="Make it friendly")
    assert "new to this game" not in lobby.content
    assert (await world.store.look(match_of(lobby))).match.kind is Kind.FRIENDLY


async def test_a_lobby_asks_for_more_players_only_while_it_is_short_of_them(world):
    lobby = await world.lobby("malasavia")
    assert "once 2 seats are taken" in lobby.content
    await world.ben.click(lobby, label="Join")
    assert "**Start** at any time." in lobby.content


@pytest.mark.parametrize("asker", [0, 1], ids=["leaver", "winner"])
async def test_a_rematch_after_a_resignation_is_between_the_same_people(world, asker):
    match = await world.start("tiny", world.ana, world.ben)
    leaver, winner = people = await match.people()
    await leaver.click((await leaver.slash(match.thread, "resign")).response, label="Resign")

    lobby = (await people[asker].click(match.last, label="Rematch")).response
    guest, lobby_id = people[1 - asker], match_of(lobby)
    assert world.pinged(lobby) == [guest.id]
    await guest.click(lobby, label="Join")
    await people[asker].click(lobby, label="Start")
    assert (await world.store.look(lobby_id)).user_ids == [winner.id, leaver.id]


async def test_a_rematch_rotates_the_seats_and_keeps_the_terms(world):
    lobby = await world.lobby("tiny", world.ana, world.ben, players=3, friendly=True)
    await world.change(world.ana, lobby, "easy")
    match = await Match.found_in(world, *world.channel.threads)
    first, *rest = (seat.name for seat in (await match.table()).seats)
    await match.finish()
    lobby = (await world.ben.click(match.last, label="Rematch")).response
    again = match_of(lobby)
    copies = await world.store.look_at_all([again] * 5)
    await world.restart()
    await world.ana.click(lobby, label="Join")

    table = await world.store.look(again)
    # One draw could give this order by chance.
    for seed, copy in enumerate(copies):
        lobbies.join(copy, User(world.ana.id, "Ana"))
        lobbies.deal(copy, Random(seed))
    assert {tuple(seat.name for seat in each.seats) for each in (table, *copies)} == {
        (*rest, first)
    }
    assert (table.match.kind, table.match.lobby) == (Kind.FRIENDLY, Lobby())


async def test_a_name_that_the_servers_filters_block_is_told_to_its_host(world):
    world.env.inject_error("POST", "/interactions/*/callback", status=400, code=200000)
    assert "filters" in answer(await world.ana.slash(world.channel, "new tiny", name="Rude"))
    assert "no unfinished" in answer(await world.ana.slash(world.channel, "games"))
