"""Reviews through the real client."""

import json
import sys
from pathlib import Path

import pytest

from bot.core.game import Level
from bot.games.registry import GAMES
from bot.matches.durations import DAY, HOUR
from bot.matches.learn import reviewer
from bot.matches.learn.reviewer import Reviewer
from bot.matches.manage import data_copy
from bot.matches.play import turns
from bot.model.events import By, Seating
from tests.chat import scoring
from tests.chat.learn.reviewing import (
    WORK,
    allow_steps,
    analysed,
    give_tiny,
    no_worker,
    review,
)
from tests.chat.scoring import HIGH, LOW, hidden_channel, look_up, play, rows
from tests.chat.world import Match, answer, buttons

__all__ = ["analysed", "no_worker"]


async def judged(world):
    return [row for row in await rows(world, "reviewed_moves") if row[-1]]


@pytest.mark.usefixtures("no_worker")
async def test_it_shows_the_askers_costly_moves_then_a_summary_and_others_by_a_tap(world):
    match = await play(world, {world.ana: HIGH, world.ben: LOW})
    shown = len(match.messages)
    page = (await world.ben.click(match.last, label="Review")).response
    assert page.ephemeral and page.attachments
    for words in ("Review: Ben", "loses 7.0 points", "computer's opinion"):
        assert words in page.content
    assert "Better" not in page.content + page.attachments[0].description
    await world.ben.click(page, label="Show the answer")
    assert "**Better** · 3\nIt is 3, not 1." in page.content and "opinion" not in page.content
    await world.ben.click(page, label="Next")
    assert "second costliest loses 1.0 points" in page.content and "opinion" not in page.content
    await world.ben.click(page, label="Next")
    assert "turning point" in page.content
    await world.ben.click(page, label="Next")
    assert "a move loses 4.0 points" in page.content
    assert "**3.0** at easy, **0.2** at normal and **0.1** at hard" in page.content
    assert page.attachments[0].description.endswith("1 and 2.")
    assert "Next" not in buttons(page)
    assert len(await judged(world)) == 2

    await world.ben.click(page, label="Ana")
    ((_, data),) = [each async for each in data_copy.files(world.store, world.ben.id)]
    assert [each["loss"] for each in json.loads(data)["reviews"]] == [7, 1]
    assert "No clear mistakes" in page.content and "turning point" in page.content
    assert "Try again" not in buttons(page)
    await world.ben.click(page, label="Next")
    assert "best find" in page.content
    assert len(match.messages) == shown

    world.locale = "es-ES"
    assert "pierde 7,0 puntos" in (await review(world.ben, world.channel)).content


@pytest.mark.parametrize("game", GAMES)
async def test_a_short_real_match_is_reviewed_by_a_lean_worker(world, game):
    match = await scoring.play_at_random(world, game, world.ana, world.ben, moves=2)
    first, second = await match.people()
    await world.press(second, (await second.slash(match.thread, "resign")).response, "resign")

    page = await review(first, match.thread)
    while "Next" in buttons(page):
        assert page.attachments
        await first.click(page, label="Next")
    assert "On average" in page.content and page.attachments
    if sys.platform == "linux":
        maps = Path(f"/proc/{world.bot.services.thinker.process.pid}/maps")
        libraries = maps.read_text()  # noqa: ASYNC240
        assert "python" in libraries and "/PIL/" not in libraries and "/aiohttp/" not in libraries


async def test_a_match_must_be_finished_and_its_game_have_an_analyst(world, monkeypatch):
    assert "no finished match" in await look_up(world.ana, world.channel, "review")
    running = await world.start("tiny", world.ana, world.ben)
    assert "once it is finished" in await look_up(world.ana, running.thread, "review")

    give_tiny(monkeypatch, None)
    match = await play(world, {world.ana: HIGH, world.ben: LOW})
    assert "Replay" in buttons(match.last) and "Review" not in buttons(match.last)
    assert "cannot review" in await look_up(world.ana, world.channel, "review", match="Ben")
    offered = await world.ana.autocomplete(world.channel, "review", "match", "")
    assert [choice["value"] for choice in offered] == [match.id]


@pytest.mark.usefixtures("no_worker")
async def test_every_press_checks_what_the_asker_may_see(world):
    role = world.guild.create_role("Store")
    eva = world.add("Eva", roles=[role])
    match = await play(world, {eva: LOW}, where=hidden_channel(world, role))
    page = await review(eva, world.channel, match=match.id)
    ids = [*buttons(page).values(), f"review:{match.id}", f"try-play:{match.id}:0:3"]
    assert len(ids) == 6

    assert "cannot find" in await look_up(world.ana, world.channel, "review", match=match.id)
    for custom_id in ids:
        assert "cannot find" in answer(await world.press_id(world.ana, world.channel, custom_id))


@pytest.mark.usefixtures("no_worker")
async def test_a_daily_deal_waits_for_the_end_of_its_day_even_for_its_player(world):
    await world.ana.slash(world.channel, "new tiny", daily=True)
    match = await Match.found_in(world, world.ana.user.dm_channel)
    await scoring.say(match, None)
    assert "when the day ends" in answer(await world.ana.user.click(match.last, label="Review"))
    for verb in ("play-on", "try-show"):
        pressed = await world.press_id(world.ana, world.channel, f"{verb}:{match.id}:0")
        assert "when the day ends" in answer(pressed)
    assert "day ends" in await look_up(world.ben, world.channel, "review", match=match.id)
    assert await rows(world, "reviewed_moves") == []

    await world.wait(DAY)
    assert "Review: Ana" in await look_up(world.ben, world.channel, "review", match=match.id)


@pytest.mark.usefixtures("no_worker")
async def test_nobody_answers_for_the_clocks_moves_or_those_of_a_seats_last_holder(world):
    match = await scoring.start(world, world.ana, world.ben)
    first, second = await match.people()
    async with world.store.change(match.id) as table:
        turns.submit(table, table.mover, "1", By.CLOCK)
        turns.submit(table, table.mover, "1", By.PERSON)
        turns.submit(table, table.mover, "3", By.PLAN)
        table.mover.user_id, table.mover.name = world.cai.id, "Cai"
        turns.reseat(table, table.mover, Seating.TOOK_OVER)
        turns.submit(table, table.mover, "2", By.PERSON)

    page = await review(first, world.channel, match=match.id)
    while "Next" in buttons(page):
        await first.click(page, label="Next")
    assert "a move loses 0.0" in page.content and "1 move that the computer made" in page.content
    await first.click(page, label=second.name)
    assert "loses 7.0" in page.content
    assert "costliest move loses 1.0" in (await review(world.cai, match.thread)).content


@pytest.mark.usefixtures("no_worker")
async def test_progress_is_shown_and_a_half_made_review_survives_a_restart(world, monkeypatch):
    match = await play(world, {world.ana: LOW, world.ben: LOW})
    await allow_steps(world, monkeypatch, 0)
    page = await review(world.ana, match.thread)
    await world.ana.click(page, label="Refresh")
    assert "studied 0 of 2 moves" in page.content
    await world.wait(5)
    await allow_steps(world, monkeypatch, 1)
    assert "studied 1 of 2 moves" in page.content
    behind = await review(world.ben, match.thread)
    assert "1 move of another review comes first" in behind.content
    await world.wait(14 * 60)
    assert "Press **Refresh** later" in page.content

    await allow_steps(world, monkeypatch, 0)
    await world.restart()
    await allow_steps(world, monkeypatch, 3)
    assert len(await judged(world)) == 4

    await world.restart()
    await world.ana.click(page, label="Refresh")
    assert "loses 7.0" in page.content
    assert world.bot.services.reviewer.steps == 0


@pytest.mark.usefixtures("no_worker")
async def test_only_a_new_review_counts_against_the_limits(world, monkeypatch):
    match = await play(world, {world.ana: LOW, world.ben: LOW})
    for _ in range(11):
        world.bot.services.reviews.spend(world.ana.id, world.store.now())
    page = await review(world.ana, match.thread)
    assert "12 times in 60 minutes" in answer(await world.ana.click(page, label="Ben"))
    assert "loses 7.0" in (await review(world.ana, match.thread)).content

    await world.wait(HOUR)
    monkeypatch.setattr(reviewer, "MOST_MOVES_WAITING", 0)
    assert "Too many reviews" in await look_up(world.ben, match.thread, "review")


@pytest.mark.usefixtures("no_worker")
async def test_a_failure_is_told_and_can_be_retried_and_a_review_goes_with_its_match(
    world, monkeypatch, caplog
):
    async def dies(*_):
        raise EOFError

    match = await play(world, {world.ana: LOW})
    with monkeypatch.context() as patch:
        patch.setattr(world.bot.services.thinker, "_attempt", dies)
        page = await review(world.ana, match.thread)
    assert "could not finish" in page.content
    assert "could not be reviewed" in caplog.text
    caplog.clear()

    await world.ana.click(page, label="Refresh")
    assert "loses 7.0" in page.content

    settings = (await world.ana.slash(world.channel, "settings")).response
    question = (await world.press(world.ana, settings, "ask-erase")).response
    await world.press(world.ana, question, "erase")
    assert await rows(world, "reviewed_moves") == []


@pytest.mark.usefixtures("no_worker")
async def test_quick_moves_go_before_slow_ones_and_all_before_a_review(world, monkeypatch):
    finished = await play(world, {world.ana: LOW})
    levels = ("hard", "hard", "normal", "easy")
    running = [await world.start("tiny", world.ana, world.ben) for _ in levels]
    thinker, asked = world.bot.services.thinker, []
    answer_of = thinker._answer

    async def noting(call, patience):
        asked.append(call[2] if len(call) == 4 else "review")
        return await answer_of(call, patience)

    monkeypatch.setattr(thinker, "_answer", noting)
    await allow_steps(world, monkeypatch, 0)
    await review(world.ana, finished.thread)
    async with world.store.writing() as session:
        for match, level in zip(running, levels, strict=True):
            async with world.store.change_in(session, match.id) as table:
                table.mover.level = Level(level)
        monkeypatch.setattr(Reviewer, "work", WORK)
    await world.env.settle()
    assert asked == ["easy", "normal", "hard", "hard", "review", "review"]
