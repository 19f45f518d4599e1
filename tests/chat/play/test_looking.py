"""What a turn's post and the panel tell, and lead to, besides the move itself."""

from itertools import pairwise
from random import Random

import pytest

from bot.chat.kit.move_panel import reasons_text
from bot.chat.kit.text import markdown
from bot.core.phrases import UserText
from bot.games.registry import GAMES
from tests.chat.play.test_panel import first_choices, opened, tap_on
from tests.chat.world import buttons
from tests.process.crowd import Script


async def picture(message):
    return await message.attachments[0].read()


async def test_the_preview_and_the_post_give_the_same_reasons(world):
    match = await world.start("hutan", world.ana, world.ben)
    mover = await match.mover()
    panel = await opened(match, mover)
    await tap_on(mover, panel)
    (reasons,) = (line for line in panel.content.splitlines() if line.startswith("> "))
    await mover.click(panel, label="Confirm")

    assert "begins an area" in reasons
    assert reasons in match.last.content.splitlines()


def test_a_rival_whose_score_changes_has_a_line_after_the_movers():
    game, names = GAMES["malasavia"], (UserText("Ana"), UserText("B*n"))
    scripts = (Script.write(game, 2, Random(seed)) for seed in range(50))
    before, move = next(
        (before, after.moves[-1])
        for script in scripts
        for before, after in pairwise(script.positions)
        if before.to_move == 0 and after.verdict.scores[1] < before.verdict.scores[1]
    )
    own, rivals = reasons_text(game, before.view, move, names, markdown("en")).splitlines()
    assert own.startswith("> **+")
    assert rivals.startswith("> B\\*n: **−")


@pytest.mark.parametrize("game", GAMES)
async def test_goals_open_from_the_post_and_lead_back_to_a_half_made_move(world, game):
    match = await world.start(game, world.ana, world.ben)
    first, _ = await match.people()
    assert [*buttons(match.last)] == [*first_choices(match.last), "Goals", "Zoom", "How to play"]
    onlooker = (await world.cai.click(match.last, label="Goals")).response
    assert f"how {first.name} stands" in onlooker.content

    panel = await opened(match, first)
    await tap_on(first, panel)
    before = panel.content, buttons(panel)
    await first.click(panel, label="Goals")
    assert panel.content in onlooker.content
    assert await picture(panel) == await picture(onlooker)
    await first.click(panel, label={"hutan": "Animals", "malasavia": "Shapes"}[game])
    assert panel.content not in onlooker.content
    await first.click(panel, label="Back to my move")
    assert (panel.content, buttons(panel)) == before


async def test_the_ecosystems_rules_are_one_tap_from_the_post(world):
    match = await world.start("hutan", variant="advanced")
    goals = (await world.ana.click(match.last, label="Goals")).response
    assert "Everybody scores all five ecosystem cards" in goals.content
    assert [*buttons(goals)][-2:] == ["Areas", "Animals"]


async def test_zoom_shows_whoever_just_moved_and_then_any_seat(world):
    match = await world.start("hutan", computers=["easy"])
    await match.move()
    zoom = (await world.ben.click(match.last, label="Zoom")).response
    opening, pictures = await picture(zoom), {}
    for label in buttons(zoom):
        await world.ben.click(zoom, label=label)
        pictures[label] = await picture(zoom)

    (computer,) = (label for label in pictures if label.startswith("CPU"))
    assert len(set(pictures.values())) == 3
    assert opening == pictures[computer]
    computers_turn = world.requests("POST", f"/channels/{match.thread.id}/messages")[-2].json
    assert "Zoom" in str(computers_turn["components"])
    assert "take:" not in str(computers_turn["components"])
    board = (await world.ben.slash(match.thread, "board")).response
    assert (await picture(board), buttons(board)) == (pictures["Whole table"], buttons(zoom))


async def test_everyone_has_hints_in_a_friendly_match_and_is_warned_once(world):
    match = await world.start("tiny", world.ana, world.ben, friendly=True)
    for warned, person in zip((True, False), await match.people(), strict=True):
        panel = await opened(match, person)
        await person.click(panel, label="Hint")
        assert ("for anyone at the table" in panel.content) == warned
        if warned:
            await person.click(panel, label="Show the hint")
        await person.click(panel, label="Confirm")
    assert len(await match.moves()) == 2


async def test_a_later_press_on_the_same_confirm_also_says_saved(world):
    match = await world.start("tiny", world.ana, world.ben)
    first, _ = await match.people()
    panels = [(await first.click(match.last, label="1")).response for _ in range(2)]
    for panel in panels:
        await first.click(panel, label="Confirm")
        assert panel.content == f"✅ Saved. {first.name} said 1."
    assert await match.moves() == ("1",)
