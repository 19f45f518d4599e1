"""Matches from `/new` to the winner, through the real client."""

import json
from io import BytesIO

import pytest
from PIL import Image

from bot.core import record
from bot.drawing.text import figure
from bot.games.registry import GAMES
from tests.chat.world import answer, buttons, choose, menus

WINS = {"en-US": ("win", "finishes with"), "es-ES": ("Gana", "comparten", "termina con")}


@pytest.mark.parametrize(
    ("game", "players", "locale", "options"),
    [
        ("hutan", 1, "en-US", {"scenario": "A"}),
        ("hutan", 1, "es-ES", {"layout": "first-game"}),
        ("hutan", 2, "en-US", {"variant": "family"}),
        ("hutan", 2, "es-ES", {}),
        ("hutan", 4, "en-US", {}),
        ("hutan", 4, "es-ES", {"variant": "advanced"}),
        ("malasavia", 2, "es-ES", {}),
        ("malasavia", 3, "en-US", {}),
        ("malasavia", 4, "es-ES", {}),
        ("tiny", 3, "en-US", {"bonus": "2"}),
    ],
)
async def test_a_match_is_typed_to_its_end_across_a_restart(world, game, players, locale, options):
    world.locale = locale
    people = [world.ana, world.ben, world.cai, world.dee][:players]
    match = await world.start(game, *people, **options)
    for _ in range(3):
        await match.move()
    await world.restart()
    await match.finish()

    table = await match.table()
    position, posts = table.position, match.posts
    assert match.messages == posts
    assert len(posts) == len(position.moves) + 1
    ids = [seat.user_id for seat in table.seats]
    turns = zip(posts, (None, *position.movers), position.movers, strict=False)
    for post, moved, mover in turns:
        assert world.pinged(post) == ([] if moved == mover else [ids[mover]])
        assert not post.components
    picture = await posts[-2].attachments[0].read()
    width, height = Image.open(BytesIO(picture)).size
    assert width > height
    assert len(picture) <= 200_000

    last = posts[-1]
    assert sorted(world.pinged(last)) == sorted(ids)
    (verdict,) = (line for line in last.content.split("\n") if "🏆" in line)
    assert any(word in verdict for word in WINS[locale])
    assert all(table.seats[seat].name in verdict for seat in position.verdict.winners)
    for seat in table.seats:
        score = figure(position.verdict.scores[seat.number])
        # Alone, the verdict itself gives the score.
        assert f"{seat.name} **{score}**" in last.content if players > 1 else score in verdict


@pytest.mark.parametrize(
    ("game", "players"),
    [("hutan", 1), ("hutan", 2), ("malasavia", 2), ("malasavia", 3), ("malasavia", 4), ("tiny", 2)],
)
async def test_a_match_is_finished_by_taps_alone(world, game, players):
    match = await world.start(game, *[world.ana, world.ben, world.cai, world.dee][:players])
    while mover := await match.mover():
        before, post = len(await match.moves()), match.posts[-1]
        first = [i for i in buttons(post).values() if i.startswith(("take:", "play:"))]
        assert first == [*buttons(post).values()][: len(first)]
        panel = (await mover.click(post, custom_id=world.rng.choice(first))).response
        while "Confirm" not in buttons(panel):
            taps = [i for i in buttons(panel).values() if i.startswith("tap:")]
            more = [value for menu in menus(panel).values() for value in menu.values()]
            chosen = world.rng.choice(taps + more)
            await (
                choose(mover, panel, chosen)
                if chosen in more
                else mover.click(panel, custom_id=chosen)
            )
        assert panel.ephemeral
        assert panel.attachments
        await mover.click(panel, label="Confirm")
        assert len(await match.moves()) == before + 1
    assert "🏆" in match.last.content


@pytest.mark.parametrize("game", GAMES)
async def test_a_running_match_is_exported_without_its_secrets(world, game):
    match = await world.start(game, world.ana, world.ben)
    await match.move()
    result = await world.cai.slash(match.thread, "export")

    assert answer(result)
    data = await result.response.attachments[0].read()
    table = await match.table()
    exported = record.read(data)
    assert exported.players == tuple(seat.name for seat in table.seats)
    assert len(json.dumps(exported.setup)) < len(json.dumps(table.match.setup))
    assert record.start_of(exported, GAMES).through(exported.moves)[-1].view == table.position.view
