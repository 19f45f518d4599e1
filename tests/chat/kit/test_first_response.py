import asyncio

import pytest

from bot.chat.kit import first_response
from bot.chat.kit.studio import Studio
from tests.chat.world import buttons

MESSAGE, THINKING, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7


async def trips(world, press):
    """How the bot answers a press: each first response's type, and "edit" for what follows."""
    before = len(world.env.http_requests)
    result = await press
    made = (r for r in world.env.http_requests[before:] if not r.path.startswith("/channels"))
    return result, [r.json["type"] if r.path.endswith("/callback") else "edit" for r in made]


@pytest.fixture
def unhurried(monkeypatch):
    """A busy machine must not make an answer late."""
    monkeypatch.setattr(first_response, "_READY_SECONDS", 60)


async def test_a_tap_takes_one_trip_and_a_move_is_acknowledged_first(world, unhurried):
    match = await world.start("tiny", world.ana, world.ben)
    mover = await match.mover()
    result, made = await trips(world, mover.click(match.last, label="1"))
    panel = result.response
    assert (made, panel.ephemeral, len(panel.attachments)) == ([MESSAGE], True, 1)
    for label, wanted in (
        ("Back", [UPDATE]),
        ("2", [UPDATE]),
        ("Confirm", [DEFERRED_UPDATE, "edit"]),
    ):
        assert (await trips(world, mover.click(panel, label=label)))[1] == wanted


async def test_a_late_answer_is_deferred(world, monkeypatch):
    match, draw = await world.start("tiny"), Studio.draw

    async def slowly(*arguments):
        await asyncio.sleep(0.02)
        return await draw(*arguments)

    monkeypatch.setattr(first_response, "_READY_SECONDS", 0.01)
    monkeypatch.setattr(Studio, "draw", slowly)
    result, made = await trips(world, world.ana.click(match.last, label="1"))
    assert made == [THINKING, "edit"]
    assert "Confirm" in buttons(result.response)


@pytest.mark.parametrize(
    ("status", "code", "wanted"),
    [(503, 0, [MESSAGE, THINKING, "edit"]), (400, 40060, [MESSAGE]), (404, 10062, [MESSAGE])],
)
async def test_a_failed_answer_is_sent_again_unless_its_interaction_is_dead(
    world, unhurried, status, code, wanted
):
    match = await world.start("tiny")
    world.env.inject_error("POST", "/interactions/*/callback", status=status, code=code)
    assert (await trips(world, world.ana.click(match.last, label="1")))[1] == wanted
