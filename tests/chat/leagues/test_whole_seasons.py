"""Seasons from sign-up to champion, through everything that can befall them."""

from collections import Counter
from itertools import combinations

from bot.matches.durations import DAY, HOUR
from bot.model.leagues import Stage
from tests.chat.leagues.seasons import League, crowd, erase, tap
from tests.chat.world import answer, buttons


async def start_through_a_restart(league):
    """Discord fails after the press, so the bot is killed with every thread still to open."""
    world = league.world
    world.env.inject_error("POST", "/channels/*/messages/*/threads", status=503, times=None)
    sign_up = league.sign_up
    with world.together():
        presses = [await tap(league.organiser, sign_up, "Start") for _ in range(2)]
    assert sorted("Opening" in answer(press) for press in presses) == [False, True]
    assert not world.channel.threads
    await world.restart(killed=True)
    world.mend_discord()
    await world.wait(60)


async def drop_out(league, person):
    view = (await tap(person, league.standings, "My tables")).response
    question = (await tap(person, view, "Leave the league")).response
    await tap(person, question, "Leave the league")


async def weather(league, players):
    """A finished table, a drop-out, an erasure, a deleted message, and then banks that run out."""
    world, leaver, erased = league.world, players[1], players[2]
    await league.finish((await league.matches(erased))[0])
    assert "Tables finished: 1 of" in league.standings.content
    await drop_out(league, leaver)
    await erase(world, erased)
    assert league.standings.content.count("· left") == 2
    assert erased.name not in league.standings.content
    deleted = league.standings
    await world.bot.http.delete_message(world.channel.id, deleted.id)
    whole = [
        m for m in await league.matches() if len(await m.people()) == len((await m.table()).seats)
    ]
    over = len((await league.season()).fixtures) - len(await league.matches())
    await league.finish(whole[0])
    assert league.standings.id != deleted.id
    assert f"Tables finished: {over + 1} of" in league.standings.content
    await league.finish(*whole[2:])

    for _ in range(3):
        await league.skip(8 * HOUR)

    season = await league.season()
    assert season.league.stage is Stage.FINISHED
    stayed = {each.id for each in players} - {leaver.id, erased.id}
    assert set(world.pinged(league.last)) == stayed
    best = (line for line in season.divisions[0] if line.moved and not line.entrant.gone)
    champion = next(best).entrant
    assert "The champion" in league.last.content
    assert champion.name in league.last.content.splitlines()[1]
    assert len(league.last.attachments) == len(season.divisions)
    assert await league.ranking() == await league.ranking_from_records({p.name for p in players})
    return world.people[champion.user_id]


async def test_a_league_of_seven(world):
    players = crowd(world, 7)
    league = await League.open(world, players, name="Winter Cup", days=1)
    assert "**3 matches**" in league.sign_up.content
    await start_through_a_restart(league)

    assert len(world.channel.threads) == 7
    assert all("Winter Cup, table" in thread.name for thread in world.channel.threads)
    tables = [[each.id for each in await m.people()] for m in await league.matches()]
    pairs = Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))
    assert (len(pairs), set(pairs.values())) == (21, {1})
    for player in players:
        assert (
            sum(len(world.pings(c, player)) for c in (world.channel, *world.channel.threads)) == 1
        )
    assert answer(await players[0].slash(world.channel, "games")).count("Winter Cup") == 3

    champion = await weather(league, players)
    assert "League title: Winter Cup" in answer(await champion.slash(world.channel, "stats"))
    assert "title" not in answer(await players[1].slash(world.channel, "stats"))


async def test_a_league_of_twenty_and_its_next_season(world):
    players = crowd(world, 20)
    league = await League.open(world, players, days=1)
    assert "in 2 divisions" in league.sign_up.content
    await start_through_a_restart(league)
    assert len(world.channel.threads) == 20
    await weather(league, players)

    top, second = (
        [line.entrant.user_id for line in lines if not line.entrant.gone]
        for lines in (await league.season()).divisions
    )
    following = league.following
    assert "season 2" in following.sign_up.content
    await following.join(world.ben, *(world.people[each] for each in reversed(top + second)))
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await following.start()
    season = await following.season()
    # The two who left were in the top division, so it is their places that are filled.
    assert [each.user_id for each in season.entrants] == [*top, *second, world.ben.id]
    assert [each.division for each in season.entrants] == [0] * 10 + [1] * 9
    assert season.league.closes_at == season.now + DAY

    view = (await players[0].slash(world.channel, "league standings")).response
    assert "season 2" in view.content
    past = await players[0].select(view, [league.id], custom_id="league-season")
    assert "The champion" in past.response.content
    assert "Next season" in buttons(past.response)
