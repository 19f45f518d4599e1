"""The daily deal."""

import pytest

from bot.matches.durations import DAY, HOUR
from tests.chat import scoring, settings
from tests.chat.scoring import HIGH, LOW, look_up, rows
from tests.chat.world import Match, answer, buttons, choose
from tests.cli.owner import dump, sql


async def begin(world, person, game="tiny", where=None):
    assert answer(await person.slash(where or world.channel, f"new {game}", daily=True))
    return await Match.found_in(world, person.user.dm_channel)


async def finish(world, person, said):
    match = await begin(world, person)
    for move in said:
        await person.user.slash("move", move=move)
    return match


async def setup_of(match):
    return (await match.table()).match.setup


async def test_the_deal_is_one_for_a_server_and_day_and_rests_on_a_secret(world):
    guild = world.env.create_guild("Others")
    there, stranger = guild.create_text_channel("games"), world.add("Eva", guild)
    first = await setup_of(await begin(world, world.ana, "hutan"))
    await world.restart(23 * HOUR)

    assert await setup_of(await begin(world, world.ben, "hutan")) == first
    assert await setup_of(await begin(world, stranger, "hutan", there)) != first
    async with world.store.writing() as session:
        await session.run("DELETE FROM notes WHERE name = 'daily-secret'")
    other_secret = await setup_of(await begin(world, world.cai, "hutan"))
    assert other_secret != first
    await world.wait(HOUR)
    assert await setup_of(await begin(world, world.dee, "hutan")) != other_secret


async def test_erasing_ones_data_gives_no_second_try_and_leaves_nothing_the_next_day(world):
    await finish(world, world.ana, "12")
    panel = await settings.panel(world, world.ana)
    question = (await world.ana.click(panel, label="Erase my data")).response
    await world.ana.click(question, label="Erase for good")
    await world.restart()

    refused = await world.ana.slash(world.channel, "new tiny", daily=True)
    assert answer(refused) == "You have used today's try."
    assert str(world.ana.id) not in "".join(dump(world.database))
    await begin(world, world.ben)
    await world.wait(DAY)
    assert sql(world.database, "SELECT * FROM erased_tries") == []
    await begin(world, world.ana)


@pytest.mark.parametrize(("locale", "place"), [("en-US", "Place **1**"), ("es-ES", "Puesto **1**")])
async def test_a_try_is_played_in_a_dm_and_ranked(world, locale, place):
    world.locale = locale
    match = await begin(world, world.ana, "hutan")
    panel = (await world.ana.user.slash("play")).response
    assert not any(i.startswith("hint:") for i in buttons(panel).values())
    await scoring.say(match, None)

    assert world.public(world.channel) == []
    assert place in match.last.content
    score = (await match.table()).seats[0].score
    board = await look_up(world.ben, world.channel, "leaderboard", daily=True)
    assert f"**1.** Ana · **{score}**".replace("-", "−") in board


async def test_the_days_board_shows_ties_and_is_kept_for_later(world):
    tries = [await finish(world, person, HIGH) for person in (world.ana, world.ben)]
    await begin(world, world.cai)
    board = await look_up(world.ben, world.channel, "leaderboard", daily=True)
    assert "**1.** Ana" in board and "**1.** Ben" in board and "Cai" not in board

    await world.wait(DAY)
    board = (await world.dee.slash(world.channel, "leaderboard", daily=True)).response
    assert "Nobody has a score" in board.content
    await world.dee.click(board, label="2026-01-01")
    assert "numbers 4" in answer(await choose(world.dee, board, tries[0].id))


async def test_there_is_one_try_a_day_even_if_it_is_resigned(world):
    await begin(world, world.ana)
    await world.press(world.ana.user, (await world.ana.user.slash("resign")).response, "resign")

    assert "used today's try" in await look_up(world.ana, world.channel, "new tiny", daily=True)
    await world.wait(DAY)
    assert "in your DMs" in await look_up(world.ana, world.channel, "new tiny", daily=True)


async def test_two_requests_at_once_make_one_try(world):
    with world.together():
        results = [await world.ana.slash(world.channel, "new tiny", daily=True) for _ in range(2)]

    assert sorted("used today's try" in answer(result) for result in results) == [False, True]
    assert len(await rows(world, "matches")) == 1
    assert len(world.ana.user.dm_channel.history()) == 2


@pytest.mark.parametrize(
    ("fault", "words"),
    [({"status": 403, "code": 50007}, "DMs are closed"), ({"status": 503}, "Try")],
)
async def test_a_dm_that_fails_does_not_use_up_the_try(world, fault, words):
    world.env.inject_error("POST", f"/channels/{world.ana.user.dm_channel.id}/messages", **fault)
    assert words in await look_up(world.ana, world.channel, "new tiny", daily=True)
    assert await rows(world, "matches") == []
    assert "in your DMs" in await look_up(world.ana, world.channel, "new tiny", daily=True)


async def test_other_options_are_refused_by_name(world):
    options = {"daily": True, "scenario": "A", "player2": world.ben, "pace": "1d"}
    refusal = await look_up(world.ana, world.channel, "new hutan", **options)
    assert refusal.endswith("without player2, scenario and pace.")
    assert "in a server" in answer(await world.ana.user.slash("new hutan", daily=True))
    assert "played solo" in await look_up(
        world.ana, world.channel, "leaderboard", game="malasavia", daily=True
    )
    assert await rows(world, "matches") == []


async def test_it_is_offered_for_each_game_that_can_be_played_solo(world):
    games = world.bot.tree.get_command("new").commands
    assert [game.name for game in games if game.get_parameter("daily")] == ["hutan", "tiny"]


async def test_until_the_day_ends_others_see_only_the_total(world):
    match = await begin(world, world.ana)
    assert await scoring.suggested(world.ben, world.channel, "ana") == []
    assert "cannot find" in await look_up(world.ben, world.channel, "score", match=match.id)
    await scoring.say(match, {world.ana: LOW})
    total = f"Ana **{(await match.table()).seats[0].score}**"

    seen = (await world.ben.slash(world.channel, "score", match=match.id)).response
    own = (await world.ana.slash(world.channel, "score", match=match.id)).response
    assert "numbers 3" in own.content and own.attachments
    await world.press(world.ana, own, "share-score")
    for message in (seen, world.public(world.channel)[-1]):
        assert total in message.content
        assert "numbers" not in message.content and "@me" not in message.content
        assert not message.attachments
    assert total in await look_up(world.ben, world.channel, "score", player=world.ana)
    assert "only the total" in await look_up(world.ben, world.channel, "replay", match=match.id)
    film = (await world.ana.slash(world.channel, "replay")).response
    assert "only the total" in answer(await world.press(world.ana, film, "share-replay"))

    await world.wait(DAY)
    assert "numbers 3" in await look_up(world.ben, world.channel, "score", match=match.id)
    assert "2 moves" in await look_up(world.ben, world.channel, "replay", match=match.id)


async def test_a_try_that_is_finished_after_its_day_is_not_ranked(world):
    match = await begin(world, world.ana)
    await world.wait(DAY)
    await scoring.say(match, {world.ana: HIGH})

    assert "not ranked" in match.last.content and "🌟" not in match.last.content
    assert [row[-1] for row in await rows(world, "tries")] == [None]


async def test_reminders_stop_when_the_day_is_over(world):
    await settings.pick(world, world.ana, "often")
    match = await begin(world, world.ana)
    await world.wait(7 * HOUR)
    assert len(reminded := match.messages) > len(match.posts) + 1
    await world.wait(8 * DAY)
    assert len(match.messages) == len(reminded)


async def test_playing_again_is_practice_that_leaves_the_try_as_it_was(world):
    match = await finish(world, world.ana, LOW)
    ranked = await rows(world, "tries")
    lobby = (await world.ana.user.click(match.last, label="Practise on a new deal")).response
    await world.press(world.ana.user, lobby, "start")

    practice = (await (await Match.found_in(world, match.thread)).table()).match
    assert (practice.daily, practice.guild_id) == (None, None)
    assert await rows(world, "tries") == ranked


async def test_a_reminder_that_quiet_hours_hold_past_the_day_is_dropped(world):
    await settings.pick(world, world.ana, "often")
    await settings.quiet_hours(world, world.ana, "UTC", "05:00-01:00")
    match = await begin(world, world.ana)
    await world.wait(2 * HOUR)
    before = len(match.messages)
    await world.wait(DAY + 2 * HOUR)
    assert len(match.messages) == before
