import pytest

from bot.chat.kit.choices import split
from bot.core.phrases import Phrase
from bot.core.steps import MOST_CHOICES, Choice, Tone
from bot.games.registry import GAMES
from tests.chat.world import answer, buttons, items


def taps(panel):
    return [custom_id for custom_id in buttons(panel).values() if custom_id.startswith("tap:")]


def first_choices(post):
    return [label for label, custom_id in buttons(post).items() if custom_id.startswith("take:")]


async def tap_on(person, panel, until="Confirm"):
    while until not in buttons(panel):
        await person.click(panel, custom_id=taps(panel)[0])


async def opened(match, person):
    return (await person.slash(match.thread, "play")).response


@pytest.mark.parametrize("count", range(MOST_CHOICES + 1))
def test_every_choice_has_a_button_or_a_place_in_a_menu(count):
    choices = [Choice(str(n), Phrase("x"), tone=list(Tone)[n % 3]) for n in range(count)]
    on_buttons, in_menus = split(choices)

    offered = [*on_buttons, *(choice for menu in in_menus for choice in menu)]
    assert sorted(offered, key=choices.index) == choices
    assert -(-len(on_buttons) // 5) + len(in_menus) <= 4
    assert all(1 <= len(menu) <= 25 for menu in in_menus)
    assert bool(in_menus) == (count > 20)


async def test_the_post_has_a_button_for_each_card_and_the_pangolin(world):
    match = await world.start("hutan", *world.people.values())
    assert len(first_choices(match.last)) == 7
    await match.move()
    assert len(first_choices(match.last)) == 7
    assert "pangolin" in " ".join(buttons(match.last)).lower()


async def test_the_panel_is_private_and_edited_in_place(world):
    match = await world.start("hutan", world.ana, world.ben)
    first, second = await match.people()
    panel = (await first.click(match.last, label=next(iter(buttons(match.last))))).response
    picture = await panel.attachments[0].read()
    await first.click(panel, custom_id=taps(panel)[0])

    assert await panel.attachments[0].read() != picture
    assert len(match.thread.history(viewer=first)) == 2
    assert len(match.thread.history(viewer=second)) == 1
    others = {i["label"] for i in items(panel) if not i["custom_id"].startswith(("tap", "pick"))}
    assert others <= {"Back", "Reset", "Goals", "Confirm", "·"}


@pytest.mark.parametrize("game", GAMES)
async def test_back_and_reset_retrace_the_steps(world, game):
    match = await world.start(game, world.ana, world.ben)
    mover = await match.mover()
    panel = await opened(match, mover)
    steps = []
    while "Confirm" not in buttons(panel):
        steps.append((panel.content, buttons(panel)))
        await mover.click(panel, custom_id=taps(panel)[0])

    for step in [*reversed(steps), steps[0]]:
        await mover.click(panel, label="Back")
        assert (panel.content, buttons(panel)) == step
    await tap_on(mover, panel)
    await mover.click(panel, label="Reset")
    assert (panel.content, buttons(panel)) == steps[0]


async def test_a_half_made_move_survives_a_restart(world):
    match = await world.start("hutan")
    panel = await opened(match, world.ana)
    await world.ana.click(panel, custom_id=taps(panel)[0])
    await world.restart()
    await tap_on(world.ana, panel)
    await world.ana.click(panel, label="Confirm")
    assert (await match.moves())[0].startswith("1 ")


async def test_an_old_button_says_so_and_shows_the_present_position(world):
    match = await world.start("hutan")
    panel = await opened(match, world.ana)
    await tap_on(world.ana, panel)
    await match.move()
    await world.ana.click(panel, label="Confirm")

    assert "moved on" in panel.content
    assert buttons(panel) == buttons(await opened(match, world.ana))
    assert len(await match.moves()) == 1


async def test_a_button_left_on_an_old_post_never_acts_as_another_choice(world):
    match = await world.start("tiny")
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50013, times=None)
    await match.move("1")
    assert "moved on" in answer(await world.ana.click(match.posts[0], label="2"))
    await match.finish()
    assert "is over" in answer(await world.ana.click(match.posts[0], label="2"))


async def test_a_double_press_on_confirm_stores_one_move(world):
    match = await world.start("tiny")
    panel = (await world.ana.click(match.last, label="1")).response
    with world.together():
        results = [await world.ana.click(panel, label="Confirm") for _ in range(2)]
    assert all(result.acknowledged for result in results)
    assert await match.moves() == ("1",)
    assert panel.content.startswith("✅ Saved.")


@pytest.mark.parametrize("game", GAMES)
async def test_a_waiting_player_tries_moves_without_confirm(world, game):
    match = await world.start(game, world.ana, world.ben)
    first, second = await match.people()
    panel = await opened(match, second)
    await tap_on(second, panel, until="Queue this move")

    assert f"{first.name}'s turn" in panel.content
    assert "Confirm" not in buttons(panel)
    assert "no seat" in answer(await world.cai.slash(match.thread, "play"))


async def test_after_a_random_trade_all_see_the_roll_and_the_panel_goes_on(world):
    match = await world.start("malasavia", world.ana, world.ben)
    mover, table = await match.mover(), await match.table()
    panel = await opened(match, mover)
    picks = table.game.composer.picks_for(table.position.view, "trade 9")
    for count in range(1, len(picks) + 1):
        await mover.click(panel, custom_id=f"tap:{match.id}:2:{','.join(picks[:count])}")
    await mover.click(panel, label="Confirm")

    assert f"rolled 🎲 {table.match.setup['dice'][0]}" in match.last.content.replace("*", "")
    assert world.pinged(match.last) == []
    await tap_on(mover, panel)
    await mover.click(panel, label="Confirm")
    assert (await match.table()).position.movers == (0, 0)


@pytest.mark.parametrize("game", GAMES)
async def test_a_hint_fills_in_a_move_and_is_remembered(world, game):
    match = await world.start(game, computers=["easy"])
    panel, before = await opened(match, world.ana), await match.moves()
    await world.ana.click(panel, label="Hint")
    assert "no records" in panel.content
    assert not (await match.table()).match.assisted
    await world.ana.click(panel, label="Show the hint")

    assert (await match.table()).match.assisted
    assert await match.moves() == before
    await world.ana.click(panel, label="Confirm")
    assert len(await match.moves()) > len(before)


async def test_hints_are_for_one_person_and_are_limited(world):
    pair = await world.start("tiny", world.ana, world.ben)
    assert "Hint" not in buttons(await opened(pair, await pair.mover()))

    panel = await opened(await world.start("tiny"), world.ana)
    for label in ("Hint", "Show the hint"):
        await world.ana.click(panel, label=label)
    results = [await world.ana.click(panel, label="Hint") for _ in range(40)]
    assert not results[-2].followups
    assert "40 times in 10 minutes" in answer(results[-1])
    await world.wait(600)
    assert not (await world.ana.click(panel, label="Hint")).followups
