"""Puzzles through the real client. `tests/games/test_puzzles.py` checks the puzzles themselves."""

import json
import re
from dataclasses import replace
from datetime import date

import pytest

from bot.core.puzzles import lead
from bot.games.registry import GAMES
from bot.matches.computer.puzzles import book_of
from bot.matches.durations import DAY, day_of, end_of, shifted
from bot.matches.learn import puzzles
from bot.matches.manage import data_copy, privacy
from tests.chat.learn.reviewing import no_worker  # noqa: F401
from tests.chat.world import answer, buttons, choose, menus

pytestmark = pytest.mark.usefixtures("no_worker")


def today(world):
    return day_of(world.store.now())


def todays(world, game="hutan"):
    return puzzles.puzzle_of(GAMES[game], today(world))


async def opened(world, person, game="hutan"):
    return (await person.slash(world.channel, "puzzle", game=game)).response


async def tap_in(person, panel, position, move):
    """Make a move with the panel's own buttons and menus."""
    picks = position.game.composer.picks_for(position.view, move)
    for length in range(1, len(picks) + 1):
        offered = [i for i in buttons(panel).values() if i.startswith("puzzle:")]
        wanted = [i for i in offered if i.endswith(":" + ",".join(picks[:length]))]
        listed = [m for m in menus(panel) if m.split(":")[3] == ",".join(picks[: length - 1])]
        if wanted:
            await person.click(panel, custom_id=wanted[0])
        elif listed:
            await choose(person, panel, picks[length - 1])


async def play(person, panel, position, move):
    await tap_in(person, panel, position, move)
    await person.click(panel, label="Confirm")


async def solve(person, panel, puzzle):
    for position, move in zip(puzzle.start.through(puzzle.solution), puzzle.solution, strict=False):
        if position.to_move == puzzle.seat:
            await play(person, panel, position, move)
    return panel.content


async def solve_todays(world, person):
    return await solve(person, await opened(world, person), todays(world))


def best_line(position):
    solver = position.game.solver
    return solver.best_line(position.view, solver.steps)


def reaches(puzzle, position):
    """Each move at a position, with the most that can be reached after it."""
    for move in puzzle.solver.moves(position.view):
        after = position.after(move)
        yield move, lead(after.after_all(best_line(after)), puzzle.seat)


def a_miss(puzzle):
    return next(each for each in reaches(puzzle, puzzle.start) if each[1] < puzzle.best)


async def counted(world):
    found = await puzzles.solved_in(world.store, world.guild.id, today(world), today(world))
    return [(each.name, each.first_try, each.streak) for each in found]


@pytest.mark.parametrize("game", GAMES)
async def test_a_miss_says_what_it_cost_and_no_other_panel_takes_it_back(world, game):
    ana, puzzle = world.ana, todays(world, game)
    panel, second = await opened(world, ana, game), await opened(world, ana, game)
    assert panel.ephemeral and panel.attachments
    assert f" {puzzle.best}" in panel.content

    move, reach = a_miss(puzzle)
    await play(ana, panel, puzzle.start, move)
    assert f"**{puzzle.best - reach} short**" in panel.content
    assert "The best line" in panel.content
    assert ("Rival" in panel.content) == (game == "malasavia")
    assert [*buttons(panel)] == ["Try again", "Show me", "Next puzzle"]

    await world.restart()
    assert "Solved in 2 tries" in await solve(ana, second, puzzle)
    await ana.click(panel, label="Try again")
    await play(ana, panel, puzzle.start, move)
    assert "Solved in 2 tries" in panel.content
    assert await counted(world) == [("Ana", False, 1)]


async def test_a_best_line_other_than_the_stored_one_is_accepted(world):
    def others(day):
        puzzle = puzzles.puzzle_of(GAMES["hutan"], day)
        last = puzzle.start.after_all(puzzle.solution[:-1])
        stored = last.after(puzzle.solution[-1]).state.forests
        for move, reach in reaches(puzzle, last):
            if reach == puzzle.best and last.after(move).state.forests != stored:
                yield day, replace(puzzle, solution=(*puzzle.solution[:-1], move))

    days = puzzles.open_days(world.store, GAMES["hutan"])
    day, other = next(found for day in days for found in others(day))
    panel = (await world.press_id(world.ana, world.channel, f"puzzle-begin:hutan:{day}")).response
    assert "Solved at the first try" in await solve(world.ana, panel, other)


@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
async def test_show_me_leads_from_help_to_the_end_and_counts_for_nothing(world, locale):
    world.locale, ana = locale, world.ana
    card = (await ana.slash(world.channel, "help")).response
    panel = (await world.press(ana, card, "puzzle-begin")).response
    for _ in GAMES:
        while any(each.startswith("puzzle-show") for each in buttons(panel).values()):
            await world.press(ana, panel, "puzzle-show")
            await world.press(ana, panel, "puzzle-play")
        assert re.search("Solved|Resuelto", panel.content)
        await world.press(ana, panel, "puzzle-go")
    assert await counted(world) == []


async def test_neither_a_look_elsewhere_nor_erasure_gives_a_first_try(world):
    panel = await opened(world, world.ana)
    in_dm = (await world.ana.user.slash("puzzle", game="hutan")).response
    await world.ana.user.click(in_dm, label="Show me")
    assert "After Show me" in await solve(world.ana, panel, todays(world))
    assert "Share in this channel" not in buttons(panel)

    await world.ben.click(await opened(world, world.ben), label="Show me")
    (copy,) = [data async for _, data in data_copy.files(world.store, world.ben.id)]
    assert [row["spoilt"] for row in json.loads(copy)["puzzle_attempts"]] == ["shown"]
    await privacy.erase_person(world.store, world.ben.id)
    (copy,) = [data async for _, data in data_copy.files(world.store, world.ben.id)]
    assert json.loads(copy)["puzzle_attempts"] == []
    assert "erasing" in await solve_todays(world, world.ben)
    assert await counted(world) == []


async def test_a_streak_grows_only_by_solving_each_days_puzzle_on_its_day(world):
    ana = world.ana
    await solve_todays(world, ana)
    await world.wait(DAY)
    assert "Streak: 2 days" in await solve_todays(world, ana)
    await world.wait(DAY)
    (alive,) = await puzzles.streaks_in(world.store, world.guild.id, today(world))
    assert alive.streak == 2

    await world.wait(end_of(today(world)) - world.store.now() - 60)
    panel, late = await opened(world, ana), todays(world)
    await world.wait(120)
    assert "only on its own day" in await solve(ana, panel, late)
    assert await puzzles.streaks_in(world.store, world.guild.id, today(world)) == []
    assert "Streak: 1 day" in await solve_todays(world, ana)

    await ana.click(panel, label="Next puzzle")
    assert shifted(today(world), -4) in panel.content


async def test_no_puzzle_of_the_coming_months_can_be_opened(world):
    for game in GAMES.values():
        days, size = puzzles.open_days(world.store, game), len(book_of(game))
        coming = (shifted(today(world), ahead) for ahead in range(1, size // 2 + 1))
        numbers = {book_of(game).number_for(date.fromisoformat(day)) for day in (*days, *coming)}
        assert len(numbers) == size
        assert await puzzles.day_after(world.store, world.ana.id, game, days[-1]) == today(world)
        for day in (shifted(days[0], 1), shifted(days[-1], -1)):
            pressed = await world.press_id(
                world.ana, world.channel, f"puzzle-begin:{game.name}:{day}"
            )
            assert "no longer open" in answer(pressed)


async def test_share_gives_nothing_away_and_invites_the_others(world):
    panel = await opened(world, world.ana)
    first = panel.content
    await solve(world.ana, panel, todays(world))
    await world.ana.click(panel, label="Share in this channel")
    (post,) = world.public(world.channel)
    assert post.content.splitlines()[1:] == ["Ana solved it at the first try.", "🔥 Streak: 1 day"]
    assert not post.attachments
    assert (await world.ben.click(post, label="Solve")).response.content == first
    assert await counted(world) == [("Ana", True, 1)]


async def test_the_daily_deal_begins_from_help(world):
    card = (await world.ana.slash(world.channel, "help")).response
    assert "waiting in your DMs" in answer(await world.ana.click(card, label="Daily deal"))
    assert "used today's try" in answer(await world.ana.click(card, label="Daily deal"))


async def test_stats_show_a_streak_to_others_only_where_a_puzzle_was_solved(world):
    ana, ben, there = world.ana, world.ben, world.channel
    await solve(ana.user, (await ana.user.slash("puzzle", game="hutan")).response, todays(world))
    assert "streak **1**" in answer(await ana.slash(there, "stats"))
    assert "streak" not in answer(await ben.slash(there, "stats", player=ana))
    await world.wait(DAY)
    await solve_todays(world, ana)
    shown = answer(await ben.slash(there, "stats", player=ana))
    assert "**2** solved · **2** at the first try · streak **2**" in shown
