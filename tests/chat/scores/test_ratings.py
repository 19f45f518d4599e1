"""Ratings, `/leaderboard` and `/stats`."""

from bot.core.game import Level
from bot.matches import quitting
from bot.matches.durations import DAY, HOUR
from bot.matches.manage import privacy
from bot.matches.play import turns
from bot.matches.scores import ratings
from bot.model.events import Seating
from bot.storage import tallies
from bot.storage.file.database import StorageFailure
from tests.chat import scoring
from tests.chat.scoring import (
    HIGH,
    LOW,
    MIDDLE,
    look_up,
    placings,
    play,
    replace,
    resign,
    rows,
    say,
    start,
)
from tests.chat.world import answer

TABLES = ("results", "placings", "players", "rivalries", "tallies", "plays", "ratings", "tries")


async def changes(match):
    return {
        name: ratings.points(p.after) - ratings.points(p.before)
        for name, p in (await placings(match)).items()
        if p.after
    }


async def test_the_winner_gains_what_the_loser_loses_and_the_post_says_so(world):
    match = await play(world, {world.ana: HIGH, world.ben: LOW})
    assert "📊 Ratings: Ana 1053? (+53) · Ben 947? (−53)" in match.last.content


async def test_those_who_tie_change_alike_and_share_a_place(world):
    plays = {world.ana: HIGH, world.ben: MIDDLE, world.cai: MIDDLE, world.dee: LOW}
    match = await play(world, plays)

    assert await changes(match) == {"Ana": 158, "Ben": 0, "Cai": 0, "Dee": -158}
    board = await look_up(world.cai, world.channel, "leaderboard")
    assert [line[:6] for line in board.split("\n")[1:5]] == ["**1.**", "**2.**", "**2.**", "**4.**"]
    assert "Your place: **2** of 4" in board


async def test_solo_matches_and_those_with_a_computer_are_not_rated(world):
    await play(world, {world.ana: HIGH})
    match = await world.start("tiny", world.ana, world.ben, computers=["easy"])
    await match.finish()

    assert len(await rows(world, "results")) == 2
    assert await rows(world, "ratings") == []
    assert "📊" not in match.last.content and "Not rated: it began" in match.last.content


async def test_an_early_forfeit_costs_the_leaver_gives_no_rating_and_the_post_says_why(world):
    match = await scoring.play_at_random(world, "hutan", world.ana, world.ben, moves=4)
    await resign(match, world.ben)
    await world.env.settle()

    assert await changes(match) == {"Ben": -53}
    for part in ("**Ana wins**", "Ratings: Ben 947? (−53)", "Ben resigned", "less than half"):
        assert part in match.last.content
    stats = await look_up(world.ana, world.channel, "stats")
    assert "**1** win" in stats and "mean" not in stats and "Rating" not in stats


async def test_whoever_leaves_is_last_however_well_the_seat_does(world):
    plays = {world.ana: HIGH, world.ben: MIDDLE, world.cai: LOW, world.dee: HIGH}
    match = await start(world, world.ana, world.ben, world.cai)
    await replace(match, world.ana, world.dee)
    await say(match, plays)

    assert await changes(match) == {"Dee": 105, "Ben": 0, "Cai": -105, "Ana": -105}
    assert "**Dee wins!**" in match.last.content


async def test_a_substitute_never_loses_rating(world):
    await play(world, {world.dee: HIGH, world.cai: LOW})
    match = await start(world, world.ana, world.ben, world.cai)
    await replace(match, world.ana, world.dee)
    await say(match, {world.ben: HIGH, world.cai: MIDDLE, world.dee: LOW})
    assert (await changes(match))["Dee"] == 0
    assert "Dee · **1053?** · 1 match" in await look_up(world.dee, world.channel, "leaderboard")


async def test_going_silent_until_the_computer_keeps_the_seat_counts_as_leaving(world):
    match = await scoring.play_at_random(world, "malasavia", world.ana, world.ben, moves=4)
    async with world.store.change(match.id) as table:
        seat = table.seat_of(world.ben.id)
        seat.level = Level.EASY
        turns.reseat(table, seat, Seating.TIMED_OUT)
    await say(match, None)

    assert (await placings(match))["Ben"].score is None
    assert "Ben 947? (−53)" in match.last.content and "Ben ran out of time" in match.last.content


async def test_of_two_who_leave_neither_gains(world):
    for _ in range(6):
        await play(world, {world.ana: HIGH, world.cai: HIGH, world.ben: LOW})
    match = await start(world, world.ana, world.ben, world.cai)
    await say(match, dict.fromkeys((world.ana, world.ben, world.cai), HIGH), 3)
    async with world.store.change(match.id) as table:
        quitting.resign(table, world.ana.id)
        quitting.resign(table, world.ben.id)

    changed = await changes(match)
    assert changed["Ana"] < changed["Ben"] < 0 < changed["Cai"]


async def test_an_abandoned_match_leaves_no_result(world):
    match = await start(world, world.ana, world.ben)
    async with world.store.change(match.id) as table:
        quitting.call_off(table, by=world.dee.id)
    assert await rows(world, "results") == []
    assert "Ended with no winner" in await look_up(world.ana, world.channel, "score")


async def test_a_match_is_counted_exactly_once_across_a_failure_and_a_crash(world, monkeypatch):
    async def fail(*_, **__):
        raise StorageFailure("the disk is full")

    plays = {world.ana: HIGH, world.ben: HIGH}
    match = await start(world, *plays)
    await say(match, plays, 3)
    before = [await rows(world, table) for table in TABLES]
    with monkeypatch.context() as patch:
        patch.setattr(tallies, "add", fail)
        assert "Not saved" in answer(await match.move("1"))
    assert [await rows(world, table) for table in TABLES] == before

    world.env.inject_error("POST", f"/channels/{match.thread.id}/messages", status=503)
    await match.move("1")
    counted = [await rows(world, table) for table in TABLES]
    await world.restart(60, killed=True)
    async with world.store.change(match.id):
        pass
    assert "Ana 1000? (0)" in match.last.content
    assert [await rows(world, table) for table in TABLES] == counted
    assert len(counted[0]) == 1


async def test_ratings_are_rebuilt_to_the_same_numbers_even_after_an_erasure(world):
    people = [world.ana, world.ben, world.cai, world.dee]
    for size in (2, 3, 4, 2, 3):
        await scoring.play_at_random(world, "tiny", *world.rng.sample(people, size))
    match = await start(world, world.ana, world.ben, world.dee)
    await replace(match, world.ana, world.cai)
    await say(match, None)
    await privacy.erase_person(world.store, world.ben.id)
    await scoring.play_at_random(world, "tiny", world.ben, world.dee)

    before = await rows(world, "ratings")
    async with world.store.writing() as session:
        await session.run("UPDATE ratings SET mu = 0, points = 0")
        await ratings.rebuild(session)
    assert await rows(world, "ratings") == before
    assert len({row[3] for row in before}) == 4


async def test_an_erased_person_is_in_no_table_and_no_lookup(world):
    finished = await play(world, {world.ana: LOW, world.ben: HIGH})
    await world.ben.slash(world.channel, "new tiny", daily=True)
    plays = {world.ana: HIGH, world.ben: HIGH, world.cai: LOW}
    running = await start(world, *plays)
    await say(running, plays, 3)
    await privacy.erase_person(world.store, world.ben.id)
    await running.finish()

    stored = repr([await rows(world, table) for table in TABLES])
    assert str(world.ben.id) not in stored and "ben" not in stored.lower()
    assert len(await rows(world, "rivalries")) == 2
    assert (await changes(running))["Ana"] > 0
    shown = [
        running.last.content,
        await look_up(world.ana, finished.thread, "score"),
        await look_up(world.ana, finished.thread, "replay"),
        *[await look_up(world.ana, world.channel, c) for c in ("score", "leaderboard", "stats")],
    ]
    assert not any("Ben" in text for text in shown)
    assert "**14**" in shown[1]
    assert "no finished match" in await look_up(world.ana, world.channel, "stats", player=world.ben)
    assert await scoring.suggested(world.ana, world.channel, "ben") == []


async def test_a_forgotten_server_leaves_nothing(world):
    await play(world, {world.ana: LOW, world.ben: HIGH}, where=await world.thread())
    await world.ben.slash(world.channel, "new tiny", daily=True)
    tables = (*TABLES, "public_threads")
    assert all([await rows(world, table) for table in tables])

    await privacy.note_server(world.store, world.guild.id, present=False)
    await world.wait(31 * DAY)
    await privacy.forget_servers(world.store)
    assert not any([await rows(world, table) for table in tables])


async def test_the_leaderboard_is_paged_and_is_of_the_most_played_game(world):
    await scoring.play_at_random(world, "malasavia", world.ana, world.ben)
    for number in range(3):
        others = [world.add(f"Guest {number}{letter}") for letter in "abc"]
        await play(world, {**dict.fromkeys(others, MIDDLE), world.cai: LOW})
    for _ in range(2):
        await play(world, {world.dee: HIGH, world.cai: LOW})
    board = (await world.cai.slash(world.channel, "leaderboard")).response

    assert "Tiny ratings" in board.content and "provisional" in board.content
    # Cai lost every match, but has the only settled rating.
    assert "**1.** Cai" in board.content and "5 matches ◂" in board.content
    await world.cai.click(board, label="Next")
    assert "Guest" in board.content and "Your place: **1** of 11" in board.content
    await world.cai.click(board, label="Malasavia ratings")
    assert "Ben" in board.content and "You are not on this board" in board.content


async def test_stats_give_totals_the_usual_turn_and_the_record_between_two(world):
    await play(world, {world.ben: LOW})
    for ana, ben, hours in ((HIGH, LOW, 3), (HIGH, HIGH, 1), (LOW, MIDDLE, 20), (HIGH, LOW, 3)):
        match = await start(world, world.ana, world.ben)
        for _ in range(4):
            await world.wait(hours * HOUR)
            await say(match, {world.ana: ana, world.ben: ben}, 1)
    stats = await look_up(world.ana, world.channel, "stats", player=world.ben)

    for line in (
        "Usual time per turn: 3 h",
        "**5** matches (1 solo) · **2** wins",
        "You against them: **2** won · **1** tied · **1** lost",
        "Tiny standard: mean **7.5** · best **14**",
        "Tiny standard, solo: mean **3** · best **3**",
    ):
        assert line in stats
    assert "against" not in await look_up(world.ben, world.channel, "stats")
