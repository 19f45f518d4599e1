import discord
from msgspec.structs import replace

from bot.chat.leagues import sign_up as sign_up_message
from bot.chat.leagues import standings
from bot.matches.downtime import TO_TRY_AGAIN
from bot.matches.durations import DAY, HOUR, MINUTE
from bot.matches.leagues import schedule, sign_up
from bot.matches.start import admission
from bot.model.leagues import Entrant, Stage
from bot.model.results import Skill
from bot.storage import leaderboards
from tests.chat.leagues.seasons import League, crowd, erase, tap
from tests.chat.world import answer, buttons, choose


async def test_the_organiser_sets_the_terms_by_taps_and_the_length_fits_them(world):
    league = await League.open(world, [world.ben], game="hutan", seats=4, name="*Cup*")
    # 72 turns of 16 hours.
    for words in (
        r"\*Cup\*",
        "**4 matches**",
        "**48 days**",
        "bank of **12 days**",
        "every 12 hours",
        "Ben",
    ):
        assert words in league.sign_up.content
    assert "Only the league's organiser" in answer(await tap(world.ben, league.sign_up, "Change"))
    assert "Only the league's organiser" in answer(await tap(world.ben, league.sign_up, "Start"))
    panel = await league.panel()
    await choose(world.ana, panel, "3d")
    await choose(world.ana, panel, "family")
    for words in ("3 days a turn", "**54 days**", "family"):
        assert words in league.sign_up.content.lower()
    assert "a table needs 4, and the sign-up has 1" in answer(await league.start())
    assert "already joined" in answer(await tap(world.ben, league.sign_up, "Join"))
    await tap(world.ben, league.sign_up, "Leave")
    assert "Nobody has joined" in league.sign_up.content
    assert schedule.turns(world.store.games["hutan"], {}, 2) == 18


async def test_each_limit_has_a_clear_answer(world, monkeypatch):
    refused = await world.ana.slash(await world.thread(), "league new", game="tiny")
    assert "needs a thread of its own" in answer(refused)
    assert "no league here" in answer(await world.ana.slash(world.channel, "league standings"))
    league = await League.open(world, [world.ben, world.cai], seats=2)
    await world.lobby("tiny", world.ben)
    with monkeypatch.context() as patch:
        patch.setattr(admission, "MATCHES_PER_PERSON", 1)
        assert "would add 2" in answer(await tap(world.dee, league.sign_up, "Join"))
        assert "take Ben past the limit" in answer(await league.start())
    for module, limit, value, words in (
        (admission, "MATCHES_PER_SERVER", 1, "past its limit"),
        (sign_up, "MOST_THREADS", 1, "has 1 open"),
    ):
        with monkeypatch.context() as patch:
            patch.setattr(module, limit, value)
            assert words in answer(await league.start())
    assert not (await league.season()).fixtures
    monkeypatch.setattr(sign_up, "MOST_PLAYERS", 2)
    assert "has 2 players" in answer(await tap(world.dee, league.sign_up, "Join"))
    for _ in range(4):
        await League.open(world)
    assert "has 5 leagues" in answer(
        await world.ana.slash(world.channel, "league new", game="tiny")
    )


async def test_a_sign_up_starts_by_itself_without_its_organiser_or_else_lapses(world):
    league = await League.open(world, [world.ana, world.ben, world.cai], seats=2, name="Ana's Cup")
    empty = await League.open(world, [world.dee])
    lapsing = empty.sign_up
    await erase(world, world.ana)
    assert "Ana" not in league.sign_up.content
    assert "any player presses Start" in league.sign_up.content
    await world.wait(7 * DAY - HOUR)
    assert not world.channel.threads
    await world.wait(HOUR)
    assert len(world.channel.threads) == 1
    assert set(world.pinged(league.last)) == {world.ben.id, world.cai.id}
    lapsed = await empty.season()
    assert (lapsed.league.stage, lapsed.entrants, lapsed.league.due) == (Stage.LAPSED, [], None)
    (edited,) = (m for m in world.public(world.channel) if m.id == lapsing.id)
    assert "could not start" in edited.content
    assert not buttons(edited)


async def test_the_first_divisions_are_by_rating(world):
    players = crowd(world, 9)
    league = await League.open(world, players, seats=2)
    assert "**3 or 4 matches**" in league.sign_up.content
    async with world.store.writing() as session:
        for player, mu in ((players[8], 30), (players[0], 20)):
            skill = Skill(mu, 5, 9)
            await leaderboards.save_skill(session, world.guild.id, "tiny", player.id, skill, 0)
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await league.start()
    seeded = [(each.name, each.division) for each in (await league.season()).entrants]
    assert (seeded[0], seeded[-1]) == (("P08", 0), ("P00", 1))


async def test_the_largest_league_fits_its_messages(world):
    season = await (await League.open(world, seats=2, name="_" * 40)).season()
    season.entrants = [
        Entrant(number=n, user_id=n, name=f"{n:_<32}", division=n // 8)
        for n in range(sign_up.MOST_PLAYERS)
    ]
    text = sign_up_message.message(season, "es").text
    assert len(text) <= 2000
    assert "(64)" in text
    assert "63\\_" in text
    season.league = replace(season.league, stage=Stage.FINISHED)
    table = standings.text(season, range(8), world.say, 1700)
    assert len(table) <= 1700
    assert "Division 8" in table


async def test_a_league_is_hidden_from_those_who_cannot_view_its_channel(world):
    hidden = world.guild.create_text_channel(
        "hidden",
        overwrites={world.dee: discord.PermissionOverwrite(view_channel=False)},
    )
    league = await League.begin(world, [world.ben, world.cai], seats=2, where=hidden, name="Cup")
    await league.finish((await league.matches())[0])
    champion = world.people[next(e.user_id for e in (await league.season()).entrants if e.champion)]
    assert "Cup" in answer(await world.ben.slash(world.channel, "league standings"))
    assert "Cup" in answer(await world.ben.slash(world.channel, "stats", player=champion))
    assert "no league here" in answer(await world.dee.slash(world.channel, "league standings"))
    assert "Cup" not in answer(await world.dee.slash(world.channel, "stats", player=champion))
    pressed = await world.press_id(world.dee, world.channel, f"league-view:{league.id}")
    assert "cannot find that league" in answer(pressed)


async def test_a_sign_up_is_shown_but_does_not_close_while_clocks_wait_after_a_full_disk(world):
    closing = await League.open(world, [world.ben, world.cai], seats=2)
    await closing.skip(7 * DAY - MINUTE)
    world.store.downtime.note_writes_work()
    league = await League.open(world, [world.ben], seats=2)
    assert league.id != closing.id and "Ben" in league.sign_up.content
    await world.wait(TO_TRY_AGAIN)
    assert (await closing.season()).league.stage is Stage.SIGN_UP
    await world.wait(TO_TRY_AGAIN + MINUTE)
    assert (await closing.season()).league.stage is Stage.RUNNING
