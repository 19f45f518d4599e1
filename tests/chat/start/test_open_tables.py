import discord
import pytest

from bot.matches.durations import DAY, HOUR
from tests.chat.scoring import hidden_channel
from tests.chat.world import Match, answer, buttons, match_of


async def games(world, person):
    return (await person.slash(world.channel, "games")).response


async def find(world, person):
    card = (await person.slash(world.channel, "help")).response
    return (await person.click(card, label="Find a game")).response


async def private_thread(world, member):
    made = await world.bot.get_channel(world.channel.id).create_thread(
        name="ours", type=discord.ChannelType.private_thread
    )
    await made.add_user(discord.Object(member.id))
    await world.env.settle()
    return next(thread for thread in world.channel.threads if thread.id == made.id)


async def test_two_strangers_go_from_help_to_a_match_in_two_taps_each(world):
    opened = await world.ana.click(await find(world, world.ana), label="Open a Hutan table")
    assert not opened.response.ephemeral
    await world.restart()

    found = await find(world, world.ben)
    assert "with Ana · starts when you join" in found.content
    assert "has started" in answer(await world.ben.click(found, label="Join Hutan #1"))
    match = await Match.found_in(world, world.channel.threads[0])
    assert match.thread.id == opened.response.id
    assert match.thread.name.startswith("Hutan #1: ")
    assert len(match.posts) == 1


async def test_a_stranger_starts_a_day_old_table_in_three_taps(world):
    lobby = await world.lobby("tiny")
    await world.wait(DAY)
    seated = await world.ben.click(await find(world, world.ben), label="Join Tiny #1")
    assert "has started" in answer(await world.ben.click(seated.response, label="Start"))
    assert world.channel.threads[0].id == lobby.id


async def test_only_tables_with_room_for_the_asker_are_listed_the_quickest_first(world):
    await world.lobby("tiny")
    await world.lobby("tiny", players=2, player2=world.cai)
    await world.lobby("tiny", players=2)
    await world.lobby("tiny", world.ben)
    await world.lobby("tiny", players=2, player2=world.ben)

    order = ["Join Tiny #5", "Join Tiny #3", "Join Tiny #1"]
    assert [*buttons(await find(world, world.ben))] == order
    listed = await games(world, world.ben)
    assert "Your matches" in listed.content
    assert [*buttons(listed)] == order


async def test_every_open_table_can_be_reached(world):
    for _ in range(5):
        await world.lobby("tiny", name="*_" * 20)
    await world.lobby("tiny", world.ben)
    found = (await world.ben.click(await games(world, world.ben), label="Find a game")).response
    first = found.content
    await world.ben.click(found, label="Next")
    assert (first + found.content).count("with Ana") == 5


async def test_a_vacant_seat_can_be_asked_for(world):
    match = await world.start("tiny", world.ana, world.ben, world.cai)
    await world.press_id(world.cai, match.thread, f"resign:{match.id}")

    found = await games(world, world.dee)
    assert "vacant seat" in found.content
    await world.dee.click(found, label="Join Tiny #1")
    await world.ana.click(match.last, label="Agree")
    assert world.dee in await match.people()


async def test_tables_out_of_sight_are_neither_listed_nor_joined(world):
    role = world.guild.create_role("Store")
    eva, fox = (world.add(name, roles=[role]) for name in ("Eva", "Fox"))
    hidden = await world.lobby("tiny", eva, where=hidden_channel(world, role))
    await world.lobby("tiny", eva, where=await private_thread(world, eva))
    await world.lobby("tiny", eva, where=await world.thread())

    assert [*buttons(await find(world, fox))] == ["Join Tiny #1", "Join Tiny #3"]
    assert [*buttons(await find(world, world.ben))] == ["Join Tiny #3"]
    tried = await world.press_id(world.ben, world.channel, f"sit:{match_of(hidden)}")
    assert "cannot find" in answer(tried)


async def test_a_vacant_seat_out_of_sight_cannot_be_asked_for(world):
    role = world.guild.create_role("Store")
    people = [world.add(name, roles=[role]) for name in ("Eva", "Fox", "Gil")]
    match = await world.start("tiny", *people, where=hidden_channel(world, role))
    await world.press_id(people[2], match.thread, f"resign:{match.id}")

    tried = await world.press_id(world.ben, world.channel, f"take-over:{match.id}:2")
    assert "cannot find" in answer(tried)


async def test_new_offers_a_fitting_table_in_place_of_its_own(world):
    await world.lobby("tiny", players=2, pace="1d")
    for game, options in (("hutan", {}), ("tiny", {"pace": "3d"}), ("tiny", {"friendly": True})):
        assert not (await world.cai.slash(world.channel, f"new {game}", **options)).followups

    opened = await world.ben.slash(world.channel, "new tiny")
    (offer,) = opened.followups
    assert offer.ephemeral
    assert "Tiny #1" in offer.content
    assert "has started" in answer(await world.ben.click(offer, label="Join it instead"))
    assert "cancelled" in opened.response.content


async def test_an_offered_table_tells_its_variant_and_a_language_that_is_not_the_readers(world):
    await world.lobby("hutan", variant="family", language="es")
    (offer,) = (await world.ben.slash(world.channel, "new hutan")).followups
    assert "· Family ·" in offer.content
    assert offer.content.endswith("Español")


@pytest.fixture
async def role(world):
    role, manager = world.guild.create_role("Players", mentionable=True), world.manager()
    panel = (await manager.slash(world.channel, "admin")).response
    shown = (await manager.click(panel, label="Announcements")).response
    await manager.select(shown, [role], custom_id="admin-role")
    assert f"<@&{role.id}>" in shown.content
    return role


def roles_pinged(world, lobby):
    return world.env.backend.get_message(lobby.channel_id, lobby.id).ping_role_ids


async def test_a_role_is_pinged_at_most_once_an_hour(world, role):
    with world.together():
        racing = [await each.slash(world.channel, "new tiny") for each in (world.ana, world.ben)]
    assert sorted(roles_pinged(world, each.response) for each in racing) == [[], [role.id]]
    await world.restart(down_for=HOUR - 60)
    assert not roles_pinged(world, await world.lobby("tiny"))
    await world.wait(60)
    assert roles_pinged(world, await world.lobby("tiny")) == [role.id]


async def test_a_role_is_pinged_only_for_a_table_that_wants_strangers(world, role):
    for lobby in (
        await world.lobby("tiny", player2=world.ben),
        await world.lobby("tiny", where=await private_thread(world, world.ana)),
    ):
        assert str(role.id) not in lobby.content
    assert roles_pinged(world, await world.lobby("tiny", players=3, player2=world.ben)) == [role.id]
