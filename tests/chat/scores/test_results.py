"""Where a result is seen: the final post, the lobby's message and the results channel."""

import discord
import pytest

from bot.core.game import Level
from bot.matches.durations import DAY, HOUR
from bot.matches.play import leaving
from bot.matches.scores import lookups
from bot.matches.start import starting
from bot.model.events import Ending
from bot.model.match import Kind, Seat
from bot.model.match import Match as Row
from bot.storage import preferences
from bot.storage.visibility import Sight
from tests.chat import scoring
from tests.chat.scoring import HIGH, LOW, MIDDLE, hidden_channel, look_up, play
from tests.chat.world import Match, answer, buttons


async def name_results_channel(world, channel):
    await world.env.settle()
    async with world.store.writing() as session:
        server = await preferences.server(session, world.guild.id)
        server.results_channel_id = channel.id
        await preferences.save_server(session, server)
    return channel


async def abandon(match):
    async with match.world.store.change(match.id) as table:
        leaving.abandon(table, Ending.AGREED)
    await match.world.env.settle()


async def is_archived(match):
    return (await match.world.bot.fetch_channel(match.thread.id)).archived


def lobby_of(match):
    return next(m for m in match.world.public(match.world.channel) if m.id == match.thread.id)


async def test_the_final_post_goes_by_place_with_one_picture_and_the_rest_a_tap_away(world):
    match = await scoring.start(world, world.ana, world.ben, world.cai, world.dee)
    last, *tied, first = await match.people()
    await scoring.say(match, {last: LOW, first: HIGH} | dict.fromkeys(tied, MIDDLE))
    final = match.last

    assert final.content.split("\n")[2].split(" · ") == [
        f"**1.** {first.name} **14**",
        *(f"**2.** {person.name} **10**" for person in tied),
        f"**4.** {last.name} **3**",
    ]
    assert [each.filename for each in final.attachments] == ["tiny.png"]
    for label, name in {"Score sheet": "tiny-score.png", "Chart": "tiny-chart.png"}.items():
        shown = (await first.click(final, label=label)).response
        assert shown.ephemeral and [each.filename for each in shown.attachments] == [name]


async def test_the_lobbys_message_becomes_the_result_or_says_that_there_is_none(world):
    won = await play(world, {world.ana: LOW, world.ben: HIGH})
    given_up = await scoring.start(world, world.cai, world.dee)
    await abandon(given_up)

    assert lobby_of(won).content.split("\n") == [
        f"**Tiny #1** · <#{won.thread.id}>",
        "🏆 **Ben wins!**",
        "**1.** Ben **14** · **2.** Ana **3**",
    ]
    assert [len(lobby_of(each).attachments) for each in (won, given_up)] == [1, 0]
    assert "bonuses 10" in answer(await world.cai.click(lobby_of(won), label="Score sheet"))
    assert "no winner" in lobby_of(given_up).content and "🏆" not in lobby_of(given_up).content


async def test_the_results_channel_gets_each_result_once_through_a_fault_and_a_restart(world):
    results = await name_results_channel(world, world.guild.create_text_channel("results"))
    world.env.inject_error("POST", f"/channels/{results.id}/messages", status=503)
    match = await play(world, {world.ana: HIGH, world.ben: LOW})
    await abandon(await scoring.start(world, world.cai, world.dee))
    await world.restart(60)
    await world.wait(2 * DAY)

    (post,) = world.public(results)
    assert post.content == lobby_of(match).content
    assert [each.filename for each in post.attachments] == ["tiny.png"]
    assert world.pinged(post) == []


async def test_a_result_that_a_filter_refuses_is_posted_without_names(world):
    results = await name_results_channel(world, world.guild.create_text_channel("results"))
    # The names are refused with the picture, and again without it.
    path = f"/channels/{results.id}/messages"
    world.env.inject_error("POST", path, status=400, code=200000, times=2)
    await play(world, {world.ana: HIGH, world.ben: LOW})

    (post,) = world.public(results)
    assert "**14**" in post.content and "Ana" not in post.content and post.attachments


async def test_a_results_channel_gets_only_what_all_its_readers_may_see(world):
    role = world.guild.create_role("Store")
    plays = {world.add("Eva", roles=[role]): HIGH, world.add("Fox", roles=[role]): LOW}
    secret, twin = hidden_channel(world, role), hidden_channel(world, role, name="twin")
    everyones = world.guild.create_text_channel("results")
    for results, posts in ((everyones, 0), (twin, 1)):
        await name_results_channel(world, results)
        await play(world, plays, where=secret)
        assert len(world.public(results)) == posts

    await name_results_channel(world, everyones)
    made = await world.bot.get_channel(world.channel.id).create_thread(name="ours")
    await world.env.settle()
    for person in (world.ana, world.ben):
        await made.add_user(discord.Object(person.id))
    await play(world, {world.ana: HIGH, world.ben: LOW}, where=world.channel.threads[-1])
    assert world.public(everyones) == []


async def test_two_channels_that_the_bot_cannot_view_are_not_taken_to_be_as_open(world):
    boss = world.guild.create_role("Boss", permissions=discord.Permissions(administrator=True))
    eva = world.add("Eva", roles=[boss])
    match = await play(world, {eva: HIGH, world.ben: LOW})
    # This is all that Discord tells of any such channel.
    masked = {world.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    one, other = (world.guild.create_text_channel(name, overwrites=masked) for name in "ab")
    async with world.store.change(match.id) as table:
        table.match.channel_id = one.id
    await world.env.settle()

    for where, told in ((other, "not shared"), (one, "Shared in this channel")):
        private = (await eva.slash(where, "score", match=match.id)).response
        result = await world.press(eva, private, "share-score")
        assert told in private.content + result.followups[-1].content


async def test_an_ended_matchs_thread_is_archived_after_a_day_unless_it_is_wanted(world):
    plays = {world.ana: HIGH, world.ben: LOW}
    finished, rematched = await play(world, plays), await play(world, plays)
    borrowed = await play(world, plays, where=await world.thread())
    world.env.backend.get_channel(borrowed.thread.id).owner_id = world.ana.id
    abandoned = await scoring.start(world, world.cai, world.dee)
    await abandon(abandoned)
    await world.press(world.ana, rematched.last, "rematch")

    await world.wait(DAY - HOUR)
    assert not await is_archived(finished)
    await world.restart(2 * HOUR)
    matches = (finished, abandoned, rematched, borrowed)
    assert [await is_archived(match) for match in matches] == [True, True, False, False]
    assert (await finished.table()).match.due is None


async def test_a_practice_match_ends_with_its_winner_and_nothing_that_counts(world):
    dm = world.ana.user
    await dm.slash("stats")
    place = {"guild_id": None, "channel_id": dm.dm_channel.id, "thread_id": dm.dm_channel.id}
    row = Row(
        id="abc",
        game="tiny",
        options={},
        language="en",
        kind=Kind.PRACTICE,
        host_id=dm.id,
        created_at=0,
        assisted=True,
        **place,
    )
    seats = [Seat(number=0, user_id=dm.id, name="Ana"), Seat(number=1, level=Level.EASY)]
    async with world.store.writing() as session:
        await starting.start(world.store, session, row, seats)
    match = Match(world, row.id, dm.dm_channel)
    await scoring.say(match, {world.ana: HIGH})

    assert "🏆" in match.last.content and "record" not in match.last.content
    assert "Replay" in buttons(match.last) and "Rematch" not in buttons(match.last)
    assert await scoring.rows(world, "results") == []


async def test_a_server_record_needs_a_score_to_beat_and_a_win(world):
    assert "🌟" not in (await play(world, {world.ana: LOW, world.ben: LOW})).last.content
    # A substitute's score sets no record, but it has beaten Ana's.
    match = await scoring.start(world, world.ana, world.ben, world.dee)
    await scoring.replace(match, world.ben, world.cai)
    await scoring.say(match, {world.ana: MIDDLE, world.cai: HIGH, world.dee: LOW})
    assert "🌟" not in match.last.content and "personal best" in match.last.content
    assert "🌟" in (await play(world, {world.ana: HIGH, world.ben: LOW})).last.content


async def test_a_mean_has_a_decimal_in_the_readers_language(world):
    for plays in (MIDDLE, LOW):
        await play(world, {world.ana: plays})
    assert "mean **6.5**" in await look_up(world.ana, world.channel, "stats")
    world.locale = "es-ES"
    assert "media **6,5**" in await look_up(world.ana, world.channel, "stats")


async def test_score_in_a_dm_lists_the_askers_running_matches_and_nobody_elses(world):
    own = await scoring.start(world, world.ana, world.ben)
    other = await scoring.start(world, world.ben, world.cai)
    dm = world.ana.user

    for listing in (await dm.slash("score"), await dm.slash("score", player=world.ben.user)):
        assert f"<#{own.thread.id}>" in answer(listing) and "Cai" not in answer(listing)
    assert "numbers 0" in answer(await dm.slash("score", match=own.id))
    assert "cannot find" in answer(await dm.slash("score", match=other.id))


async def test_a_sealed_try_gives_no_lookup_its_deal_or_its_moves(world):
    await world.ana.slash(world.channel, "new tiny", daily=True)
    match = await Match.found_in(world, world.ana.user.dm_channel)
    await scoring.say(match, {world.ana: HIGH})
    sight = Sight(world.guild.id, world.ben.id, world.channel.id, ())

    with pytest.raises(lookups.Sealed):
        await lookups.table(world.store, sight, match.id)
    totals = await lookups.table(world.store, sight, match.id, totals_only=True)
    assert totals.seats[0].score and not totals.events and not totals.match.setup
    assert "only the total" in await look_up(world.ben, world.channel, "export", match=match.id)
    chart = await world.press_id(world.ben, world.channel, f"score-chart:{match.id}")
    assert "only the total" in answer(chart)
