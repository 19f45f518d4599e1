"""The sign-up that opens by itself when a season ends, and when it does not."""

from bot.matches.durations import DAY, HOUR
from bot.matches.start import servers
from bot.model.leagues import Stage
from tests.chat import scoring
from tests.chat.leagues.seasons import League, tap
from tests.chat.world import answer, buttons


async def begin(world):
    return await League.begin(world, [world.ben, world.cai], seats=2, days=1)


async def stages(world):
    async with world.store.database.reading() as session:
        return await session.column("SELECT stage FROM leagues ORDER BY rowid")


async def test_the_ping_that_ends_a_season_invites_its_players_to_the_next(world):
    league = await begin(world)
    before = len(world.pings(world.channel, world.ben))
    await league.finish(*await league.matches())

    assert "The sign-up for season 2 is open" in league.last.content
    assert world.pings(world.channel, world.ben)[before:] == [league.last]
    following = league.following
    await tap(world.ben, league.last, "Join season 2")
    shown = (await tap(world.cai, league.standings, "Next season")).response
    await tap(world.cai, shown, "Join")
    await following.start()
    assert {each.name for each in (await following.season()).entrants} == {"Ben", "Cai"}
    assert "already there" in answer(await tap(world.cai, league.standings, "Next season"))


async def test_a_sign_up_that_nobody_joins_is_the_last(world):
    league = await begin(world)
    await league.finish(*await league.matches())
    await league.following.skip(7 * DAY)
    said = len(world.public(world.channel))
    await world.wait(60 * DAY)
    assert await stages(world) == [Stage.FINISHED, Stage.LAPSED]
    assert len(world.public(world.channel)) == said


async def test_no_sign_up_follows_a_season_in_which_nobody_moved(world):
    league = await begin(world)
    for _ in range(4):
        await league.skip(8 * HOUR)
    assert await stages(world) == [Stage.FINISHED]


async def test_the_organiser_can_stop_after_a_season_and_a_player_can_still_open_the_next(world):
    league = await begin(world)
    panel = (await tap(world.ana, await league.panel(), "Stop after this season")).response
    assert "Go on after this season" in buttons(panel)
    await league.finish(*await league.matches())
    assert await stages(world) == [Stage.FINISHED]
    assert "sign-up" not in league.last.content

    assert "Only this season's" in answer(await tap(world.dee, league.last, "Next season"))
    await tap(world.ben, league.last, "Next season")
    assert (await league.following.season()).league.organiser_id == world.ben.id


async def test_a_season_ends_well_in_a_channel_that_allows_no_more_matches(world):
    league, other = await begin(world), scoring.hidden_channel(world)
    async with servers.change(world.store, world.guild.id) as server:
        server.channels = [other.id]
    await league.finish(*await league.matches())
    assert await stages(world) == [Stage.FINISHED]
    assert "Next season" in buttons(league.last)
