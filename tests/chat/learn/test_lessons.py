"""The lessons through the real client. `tests/games/test_lessons.py` judges their answers."""

import json

import pytest

from bot.games.registry import GAMES
from bot.model.match import Kind
from tests.chat.world import Match, answer, buttons, choose, menus
from tests.games.test_lessons import moves_in

LABELS = {
    "en-US": ("Show me", "Confirm", "Next", "Play the computer"),
    "es-ES": ("Enséñamelo", "Confirmar", "Siguiente", "Jugar contra el ordenador"),
}


async def learn(world, game, person=None):
    return (await (person or world.ana).slash(world.channel, "learn", game=game)).response


async def tap_in(person, panel, game, lesson, move):
    """Make a move with the panel's own buttons and menus, and confirm it."""
    picks = game.composer.picks_for(game.rules.view(lesson.state), move)
    for length in range(1, len(picks) + 1):
        offered = [i for i in buttons(panel).values() if i.startswith("lesson:")]
        wanted = [i for i in offered if i.endswith(":" + ",".join(picks[:length]))]
        listed = [m for m in menus(panel) if m.split(":")[3:4] == [",".join(picks[: length - 1])]]
        if wanted:
            await person.click(panel, custom_id=wanted[0])
        elif listed:
            await choose(person, panel, picks[length - 1])
    await person.click(panel, label="Confirm")


@pytest.mark.parametrize("locale", LABELS)
@pytest.mark.parametrize("game", GAMES)
async def test_the_shown_answers_lead_to_a_match_against_the_computer(world, game, locale):
    world.locale, (show, confirm, onward, play) = locale, LABELS[locale]
    panel = await learn(world, game)
    for _ in GAMES[game].teacher.lessons():
        assert panel.ephemeral
        assert panel.attachments
        await world.ana.click(panel, label=show)
        await world.ana.click(panel, label=confirm)
        assert "✅" in panel.content
        await world.ana.click(panel, label=onward)
    assert not world.public(world.channel)
    assert "<@" in (stats := answer(await world.ana.slash(world.channel, "stats")))
    assert game.title() not in stats

    await world.ana.click(panel, label=play)
    match = await Match.found_in(world, world.channel.threads[0])
    table = await match.table()
    assert (table.match.kind, table.seats[1].level) == (Kind.FRIENDLY, "easy")
    assert world.pings(match.thread, world.ana)
    assert f"goals:{match.id}" in str(
        buttons((await world.press(world.ana, panel, "play")).response)
    )


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_a_mistake_is_explained_and_another_good_answer_passes(world, game):
    panel = await learn(world, game.name)
    for lesson in game.teacher.lessons():
        tried = moves_in(lesson).values()
        mistake = next(move for move in tried if not move.feedback.passed)
        good = next(move.text for move in reversed(tried) if move.feedback.passed)
        await tap_in(world.ana, panel, game, lesson, mistake.text)
        assert f"❌ {world.say(mistake.feedback.why)}" in panel.content
        assert "Next" not in buttons(panel)
        await world.ana.click(panel, label="Try again")
        await tap_in(world.ana, panel, game, lesson, good)
        await world.ana.click(panel, label="Next")
    assert "Play the computer" in buttons(panel)


async def test_the_menu_goes_back_to_an_earlier_lesson_and_the_place_is_kept(world):
    panel = await learn(world, "malasavia")
    for _ in range(2):
        await world.ana.click(panel, label="Skip")
    await choose(world.ana, panel, "0")
    assert "Lesson 1 of" in panel.content
    assert "Lesson 3 of" in (await learn(world, "malasavia")).content


async def test_progress_is_each_persons_own_survives_a_restart_and_can_be_erased(world):
    panel = await learn(world, "hutan")
    await world.ana.click(panel, label="Skip")
    await world.restart()
    await world.ana.click(panel, label="Show me")
    await world.ana.click(panel, label="Confirm")

    assert "Lesson 3 of" in (await learn(world, "hutan")).content
    assert "Lesson 1 of" in (await learn(world, "malasavia")).content
    assert "Lesson 1 of" in (await learn(world, "hutan", world.ben)).content

    settings = (await world.ana.slash(world.channel, "settings")).response
    copy = (await world.press(world.ana, settings, "my-data")).response
    assert len(json.loads(await copy.attachments[0].read())["lessons"]) == 2
    question = (await world.press(world.ana, settings, "ask-erase")).response
    await world.press(world.ana, question, "erase")
    assert "Lesson 1 of" in (await learn(world, "hutan")).content
