"""Try again, and Play on from here."""

from dataclasses import replace

import pytest

from bot.core.analysis import Value
from bot.matches.computer.thinker import IDLE_AFTER
from bot.matches.manage import audit
from bot.model.match import Kind
from tests.chat.learn.reviewing import ANALYST, analysed, give_tiny, no_worker, review
from tests.chat.scoring import HIGH, LOW, play, rows
from tests.chat.world import Match, answer, buttons

__all__ = ["analysed", "no_worker"]

PLAY_ON = "Play on from here"


async def tried(person, page, *labels):
    for label in ("Try again", *labels, "Confirm"):
        await person.click(page, label=label)
    return page.content


@pytest.mark.usefixtures("no_worker")
async def test_a_second_try_passes_only_near_the_best_and_is_told_what_it_loses(world):
    match = await play(world, {world.ana: LOW, world.ben: ("2", "1")})
    page = await review(world.ana, match.thread)
    assert "loses **7.0** points, and is not clearly" in await tried(world.ana, page, "1")
    assert "still loses **6.0**" in await tried(world.ana, page, "2")
    assert "3" not in page.content + page.attachments[0].description
    await world.ana.click(page, label="Show the answer")
    assert "It is 3, not 2." in page.content
    page = await review(world.ana, match.thread)
    await world.restart()
    assert "✅ That is **7.0** points better" in await tried(world.ana, page, "Show me")

    await world.ana.click(page, label="To the review")
    await world.ana.click(page, label="Ben")
    assert "**7.0** points, which is more" in await tried(world.ana, page, "1")
    assert (await match.moves()).count("1") == 2


@pytest.mark.usefixtures("no_worker")
async def test_playing_on_from_an_accepted_try_keeps_it_unless_it_ends_the_match(world):
    match = await play(world, {world.ana: LOW})
    page = await review(world.ana, match.thread)
    assert "✅" in await tried(world.ana, page, "3")
    await world.ana.click(page, label=PLAY_ON)
    practice = await Match.found_in(world, world.ana.user.dm_channel)
    assert await practice.moves() == ("3",)

    for label in ("To the review", "Next"):
        await world.ana.click(page, label=label)
    assert "✅" in await tried(world.ana, page, "Show me")
    assert PLAY_ON not in buttons(page)


def patient(view, moves, seed):
    return {number: Value(0, -int(number)) for number in view.open_numbers}


@pytest.mark.usefixtures("no_worker")
async def test_a_better_move_that_scores_less_at_once_is_said_to(world, monkeypatch):
    give_tiny(monkeypatch, replace(ANALYST, values=patient))
    page = await review(world.ana, (await play(world, {world.ana: HIGH})).thread)
    await world.ana.click(page, label="Show the answer")
    assert "It scores 7 less for now" in page.content


async def test_a_gain_within_the_noise_neither_passes_nor_beats_the_move(world, monkeypatch):
    give_tiny(monkeypatch, replace(ANALYST, noise=6.0))
    match = await play(world, {world.ana: LOW})
    page = await review(world.ana, match.thread)
    assert "❌ That loses **6.0** points, and is not clearly" in await tried(world.ana, page, "2")
    assert world.bot.services.thinker.process
    await world.wait(IDLE_AFTER)
    assert not world.bot.services.thinker.process

    for picks in ("4", ""):
        forged = await world.press_id(world.ana, match.thread, f"try-play:{match.id}:0:{picks}")
        assert "not open to you" in answer(forged)


@pytest.mark.usefixtures("no_worker")
async def test_practice_begins_at_the_move_beside_other_matches_and_counts_for_nothing(world):
    original = await play(world, {world.ana: HIGH, world.ben: LOW})
    await world.cai.slash(world.channel, "new tiny", daily=True)
    cai, daily = world.cai.user, await Match.found_in(world, world.cai.user.dm_channel)
    page = await review(world.cai, original.thread)
    if "Ben" in buttons(page):
        await world.cai.click(page, label="Ben")
    await world.cai.click(page, label="Next")
    kept = [await rows(world, name) for name in ("placings", "tallies", "ratings")]
    assert "in your DMs" in answer(await world.cai.click(page, label=PLAY_ON))

    practice = await Match.found_in(world, cai.dm_channel)
    table, seat = await practice.table(), (await original.table()).seat_of(world.ben.id).number
    assert (table.match.kind, table.match.guild_id) == (Kind.PRACTICE, None)
    assert table.position.moves == (await original.moves())[: 2 + seat]
    assert table.mover.user_id == world.cai.id and table.seats[1 - seat].level == "normal"
    await cai.click((await cai.click(practice.last, label="3")).response, label="Confirm")

    assert (await practice.table()).seats[seat].score == 4
    assert await daily.moves() == ()
    assert kept == [await rows(world, name) for name in ("placings", "tallies", "ratings")]
    assert await audit.examine(world.store) == audit.Findings(matches=3)
    # The 7 points that Ben lost before the practice began are not Cai's.
    own = answer(await cai.click(practice.last, label="Review"))
    assert "Review: Cai" in own and "No clear mistakes" in own


@pytest.mark.usefixtures("no_worker")
async def test_practice_needs_open_dms_and_has_a_limit(world):
    page = await review(world.ana, (await play(world, {world.ana: LOW})).thread)
    ana = world.ana.user
    path = f"/channels/{ana.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50007)
    assert "DMs are closed" in answer(await world.ana.click(page, label=PLAY_ON))
    assert len(await rows(world, "matches")) == 1

    replies = [answer(await world.ana.click(page, label=PLAY_ON)) for _ in range(4)]
    assert ["which is the limit" in reply for reply in replies] == [False, False, False, True]
    await world.press(ana, (await ana.slash("resign")).response, "resign")
    assert "is waiting" in answer(await world.ana.click(page, label=PLAY_ON))
