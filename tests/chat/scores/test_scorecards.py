"""Score a real table, from the button on `/score` to the post, the lookups and erasure."""

import json

import discord
import pytest

from bot.games.hutan import scorer as hutan
from bot.games.malasavia import scorer as malasavia
from bot.matches.durations import DAY
from bot.matches.manage import data_copy, privacy
from bot.matches.scores import scorecards
from tests.chat import settings
from tests.chat.scoring import LONG_NAMES, LOW, hidden_channel, look_up, play, rows
from tests.chat.world import answer, buttons, choose, items, menus

EXAMPLE = {"trees": "5", "animals": "4", "complete": "3", "failed": "2"}


def fields(shown):
    """What a form opens with, by field."""
    inputs = (row["component"] for row in shown.modal["components"])
    return {each["custom_id"]: each.get("value") for each in inputs}


class Panel:
    """The private message in which someone fills in a scorecard."""

    def __init__(self, world, author, message):
        self.world, self.author, self.message = world, author, message

    @classmethod
    async def open(cls, world, author, where=None):
        place = [] if where == "dm" else [where or world.channel]
        listed = (await author.slash(*place, "score")).response
        return cls(world, author, (await world.press(author, listed, "card")).response)

    @classmethod
    async def begin(cls, world, *members, game="Hutan", variant="standard", guests="", where=None):
        panel = await cls.open(world, members[0], where)
        await panel.fill(game, variant=[variant], members=members, guests=guests)
        return panel

    @classmethod
    async def correct(cls, world, author, post):
        return cls(world, author, (await world.press(author, post, "card-correct")).response)

    @property
    def text(self):
        return self.message.content

    @property
    def ready(self):
        return any(label.startswith("Post") for label in buttons(self.message))

    async def tap(self, label):
        return await self.author.click(self.message, custom_id=buttons(self.message)[label])

    async def fill(self, label, **values):
        await self.author.submit_modal(await self.tap(label), values)

    async def keep(self):
        return await self.world.press(self.author, self.message, "card-keep")


async def kept(world, *members, where=None, guests=""):
    """Post a table of Hutan in which the first has a tree, the second two, and so on."""
    panel = await Panel.begin(world, *members, guests=guests, where=where)
    for trees, label in enumerate([*buttons(panel.message)][:-2], 1):
        await panel.fill(label, trees=str(trees))
    await panel.keep()
    return world.public(where or world.channel)[-1]


async def corrected(world, post, **figures):
    panel = await Panel.correct(world, world.ana, post)
    await panel.fill("Ana", **figures)
    await panel.keep()
    return world.public(world.channel)[-1]


async def stats(world, person, asker=None):
    return await look_up(asker or person, world.channel, "stats", player=person)


async def test_a_table_is_scored_posted_and_counts_for_each_member_once_they_agree(world):
    ana, ben = world.ana, world.ben
    panel = await Panel.begin(world, ana, ben, guests="Tía *Mar*")
    await panel.fill("Ana", **EXAMPLE)
    await panel.fill("Ben", trees="9", animals="6", complete="4+6+2", failed="2 4")
    assert not panel.ready
    await panel.fill("Tía *Mar*", failed="-2")
    assert world.public(world.channel) == []
    await panel.keep()

    (post,) = world.public(world.channel)
    assert "Ben wins" in post.content
    assert "Ana **15**" in post.content
    assert "Tía \\*Mar\\* **−2** (guest)" in post.content
    assert post.attachments
    assert world.pinged(post) == [ben.id]
    assert "**1** played · **0** won · latest score **15**" in await stats(world, ana)
    assert "no finished match" in await stats(world, ben)
    assert "no match" in await look_up(ana, world.channel, "score", player=ben)
    assert "not one of" in answer(await world.press(world.cai, post, "card-agree"))

    await world.press(ben, post, "card-agree")
    assert "real table: **1** played · **1** won · latest score **30**" in await stats(world, ben)
    assert "Played at a real table" in await look_up(ana, world.channel, "score", player=ben)
    assert "Agree" not in buttons(world.public(world.channel)[0])
    for table in ("ratings", "tallies", "placings", "results"):
        assert await rows(world, table) == []


async def test_an_impossible_figure_is_named_and_nothing_typed_is_lost_in_a_restart(world):
    panel = await Panel.begin(world, world.ana)
    typed = {"trees": "40", "animals": "6", "complete": "4 + 6", "failed": "two"}
    await panel.fill("Ana", **typed)
    assert "I cannot read “two”" in panel.text
    await world.restart(killed=True)
    panel = await Panel.open(world, world.ana)
    assert fields(await panel.tap("Ana")) == typed
    await panel.fill("Ana", **typed | {"failed": "2"})
    assert "a forest has 33 cells" in panel.text
    assert not panel.ready
    await panel.fill("Ana", **typed | {"trees": "24", "failed": "2"})
    assert "★★☆☆☆" in panel.text
    assert panel.ready


async def test_the_wrong_number_of_players_is_refused_and_figures_follow_their_player(world):
    ana = world.ana
    panel = await Panel.begin(world, ana, game="Malasavia")
    assert "2 to 4 players, and you have named 1" in panel.text

    async def name(guests):
        await panel.fill("Players and variant", variant=["standard"], members=[ana], guests=guests)

    await name("Jon, Kim")
    await panel.fill("Jon", light="2")
    await panel.fill("Kim", light="3")
    await name("Kim, John, Lee, Max")
    assert fields(await panel.tap("Players and variant"))["guests"] == "Kim, John, Lee, Max"
    await name("Kim, John")
    assert [fields(await panel.tap(each))["light"] for each in ("Kim", "John")] == ["3", "2"]


async def test_four_long_names_tied_with_ecosystems_fit_in_spanish(world):
    people = [world.add(name) for name in LONG_NAMES]
    world.locale = "es-ES"
    panel = await Panel.begin(world, *people, variant="advanced")
    author = people[0]
    await author.select(panel.message, ["6", "12", "17", "20", "23"])
    for each in [item["custom_id"] for item in items(panel.message)]:
        if each.startswith("card-figures"):
            form = await author.click(panel.message, custom_id=each)
            await author.submit_modal(
                form, dict.fromkeys(fields(form).keys() & {"trees", "6"}, "2")
            )
    assert "empate" in panel.text
    await choose(author, panel.message, "2013")
    await panel.keep()
    post = world.public(world.channel)[-1]
    assert "El empate a 8 puntos lo gana C" in post.content
    assert post.content.endswith("récords.")


async def test_a_correction_replaces_the_post_and_asks_again_without_pestering(world):
    ben = world.ben
    post = await kept(world, world.ana, ben)
    assert "Only the person" in answer(await world.press(ben, post, "card-correct"))
    stale = buttons(post)["Agree"]
    post = await corrected(world, post, trees="7")
    assert [each.id for each in world.public(world.channel)] == [post.id]
    assert world.pinged(post) == []

    await world.press(ben, post, "card-agree")
    post = await corrected(world, post, trees="7")
    assert "**1** played" in await stats(world, ben)
    await (await Panel.correct(world, world.ana, post)).fill("Ana", trees="99")
    assert "Ana **14**" in await look_up(ben, world.channel, "score")

    post = await corrected(world, post, trees="8")
    assert world.pinged(post) == [ben.id]
    assert "no finished match" in await stats(world, ben)
    assert "corrected since" in answer(await world.press_id(ben, world.channel, stale))


async def test_a_days_pings_and_results_have_limits(world, monkeypatch):
    monkeypatch.setattr(scorecards, "MOST_IN_A_DAY", 4)
    for _ in range(5):
        await kept(world, world.ana, world.ben)
    assert len(world.public(world.channel)) == 4
    assert len(world.pings(world.channel, world.ben)) == 3
    await world.wait(DAY + 1)
    await (await Panel.open(world, world.ana)).keep()
    assert len(world.public(world.channel)) == 5


async def test_nobody_is_pinged_in_their_quiet_hours_or_time_away(world):
    ben, cai, eve = world.ben, world.cai, world.add("Eve")
    await settings.quiet_hours(world, ben, "UTC", "23-8")
    await settings.pick(world, cai, 3)
    post = await kept(world, world.ana, ben, cai, eve)
    assert world.pinged(post) == [eve.id]
    assert f"<@{ben.id}>" in post.content
    await world.press(ben, post, "card-agree")
    assert "**1** played" in await stats(world, ben)


async def opened(world):
    listed = (await world.ana.slash(world.channel, "score")).response
    ((value,),) = (options.values() for options in menus(listed).values())
    return (await choose(world.ana, listed, value)).response


@pytest.mark.parametrize(
    ("game", "line", "change"),
    [
        ("Hutan", "trees", (hutan, "LAND", 5)),
        ("Malasavia", "light", (malasavia, "SHEETS", {3: malasavia.SHEETS[2]})),
    ],
)
async def test_a_kept_result_is_not_held_to_later_limits(world, monkeypatch, game, line, change):
    panel = await Panel.begin(world, world.ana, game=game, guests="Jon, Kim")
    for name, count in (("Ana", "11"), ("Jon", "2"), ("Kim", "1")):
        await panel.fill(name, **{line: count})
    await panel.keep()
    before = await opened(world)
    monkeypatch.setattr(*change)
    after = await opened(world)
    assert after.content == before.content
    assert await after.attachments[0].read() == await before.attachments[0].read()


async def test_a_kept_result_keeps_its_scores_and_places_under_other_rules(world, monkeypatch):
    post = await kept(world, world.ana, world.ben)
    monkeypatch.setattr(hutan, "TREE_POINTS", -1)
    await world.press(world.ben, post, "card-agree")
    for shown in (world.public(world.channel)[0], await opened(world)):
        assert all(each in shown.content for each in ("Ben wins", "Ben **4**", "Ana **2**"))
        assert not shown.attachments


async def test_a_manager_deletes_a_result_but_not_a_draft_or_one_from_elsewhere(world):
    ana, manager = world.ana, world.manager()
    post = await kept(world, ana, guests="Something rude")
    private = await Panel.begin(world, ana.user, where="dm")
    await private.fill("Ana", trees="1")
    await private.keep()
    await Panel.begin(world, ana)
    offer = await Panel.correct(world, manager, post)
    assert buttons(offer.message).keys() == {"Delete"}
    delete = buttons(offer.message)["Delete"]
    assert "Only the person" in answer(await world.press_id(world.ben, world.channel, delete))
    await offer.tap("Delete")
    assert post.id not in [each.id for each in world.public(world.channel)]
    first, second = await rows(world, "scorecards")
    for card_id, *_ in (first, second):
        refused = await world.press_id(manager, world.channel, f"card-delete:{card_id}")
        assert "Only the person" in answer(refused)


async def test_a_member_takes_their_name_off_and_the_author_deletes_the_result(world):
    post = await kept(world, world.ana, world.ben)
    panel = await Panel.correct(world, world.ana, post)
    await world.press(world.ben, post, "card-agree")
    await world.press(world.ben, post, "card-disown")
    assert "Player 2 **4**" in world.public(world.channel)[0].content
    assert "Ben" not in str(await rows(world, "scorecard_players"))
    await panel.tap("Delete")
    await panel.tap("Delete")
    assert world.public(world.channel) == []
    assert await rows(world, "scorecards") == await rows(world, "scorecard_players") == []


async def test_tables_are_listed_among_matches_by_time_and_open_from_the_menu(world):
    await kept(world, world.ana, guests="Old")
    await world.wait(60)
    match = await play(world, {world.ana: LOW, world.ben: LOW})
    await world.wait(60)
    await kept(world, world.ana, guests="New")
    listed = (await world.cai.slash(world.channel, "score")).response
    assert listed.content.index("New") < listed.content.index("Ben") < listed.content.index("Old")
    (options,) = menus(listed).values()
    assert "Old wins" in answer(await choose(world.cai, listed, [*options.values()][2]))
    assert "Score a real table" in buttons((await world.ana.slash(match.thread, "score")).response)


async def test_a_table_shows_only_to_those_who_can_see_its_channel(world):
    role = world.guild.create_role("Club")
    eve, secret = world.add("Eve", roles=[role]), hidden_channel(world, role)
    post = await kept(world, eve, where=secret)
    card_id = buttons(post)["Correct or delete"].split(":")[1]
    assert "**1** played" in await stats(world, eve)
    assert "**1** played" in await stats(world, eve, world.add("Flo", roles=[role]))
    assert "no finished match" in await stats(world, eve, world.ben)
    assert "no match" in await look_up(world.ben, world.channel, "score", player=eve)
    shared = await world.press_id(eve, world.channel, f"share-scorecard:{card_id}")
    assert "Not everyone here" in answer(shared)


async def test_a_table_in_a_private_thread_shows_elsewhere_only_to_its_players(world):
    ana = world.ana
    made = await world.bot.get_channel(world.channel.id).create_thread(
        name="club", type=discord.ChannelType.private_thread
    )
    await made.add_user(discord.Object(ana.id))
    await world.env.settle()
    (thread,) = world.channel.threads
    await kept(world, ana, world.ben, where=thread)
    assert "no scores" in await look_up(world.cai, world.channel, "score")
    assert "1 yet to agree" in await look_up(world.ben, world.channel, "score")

    listed = (await ana.slash(world.channel, "score")).response
    ((value,),) = (options.values() for options in menus(listed).values())
    panel = await Panel.correct(world, ana, (await choose(ana, listed, value)).response)
    await panel.fill("Ana", trees="5")
    assert "Ana **10** · Ben **4**" in panel.text
    assert f"<#{thread.id}>" in answer(await panel.keep())
    assert world.public(world.channel) == []


async def test_a_table_in_a_dm_stays_there(world):
    ana = world.ana.user
    panel = await Panel.begin(world, ana, guests="Jon", where="dm")
    await panel.fill("Ana", trees="1")
    await panel.fill("Jon", trees="2")
    await panel.keep()
    assert "Jon wins" in world.public(ana.dm_channel)[-1].content
    assert "Played at a real table" in answer(await ana.slash("score"))
    assert "no finished match" in await stats(world, world.ana)


async def test_the_copy_has_guests_names_and_erasing_the_author_takes_them_away(world):
    ana, ben = world.ana, world.ben
    await world.press(ben, await kept(world, ana, ben, guests="Jon"), "card-agree")
    await kept(world, ana, ben, guests="Kim")
    await Panel.begin(world, ana, guests="Lee")
    (copy,) = [data async for _, data in data_copy.files(world.store, ana.id)]
    guests = {entry["guest"] for entry in json.loads(copy)["scorecard_entries"]}
    assert guests == {"Jon", "Kim", "Lee", None}
    assert str(ben.id) not in copy.decode()

    await privacy.erase_person(world.store, ana.id)
    left = str([await rows(world, table) for table in ("scorecards", "scorecard_players")])
    assert [each for each in ("Ana", "Jon", "Kim", "Lee", str(ana.id)) if each in left] == []
    listed = (await ben.slash(world.channel, "score")).response
    ((value,),) = (options.values() for options in menus(listed).values())
    assert "Ben **4**" in answer(await choose(ben, listed, value))
