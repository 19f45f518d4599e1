"""The solo campaign in `/stats`."""

from dataclasses import replace

import pytest

from bot.core.options import Option
from bot.drawing.text import figure
from bot.games.registry import GAMES
from tests.chat.scoring import HIGH, LOW, MIDDLE, look_up, play, play_at_random, say
from tests.games.tiny.game import TINY
from tests.games.tiny.rules import Rules


async def play_stage(world, monkeypatch, stage, plays):
    def verdict(self, state, plain=Rules.verdict):
        found = plain(self, state)
        return replace(found, variant=stage, stars=found.scores[0] // 5)

    with monkeypatch.context() as patch:
        patch.setattr(Rules, "verdict", verdict)
        await play(world, plays)


async def test_the_campaign_shows_best_scores_stars_and_targets(world, monkeypatch):
    stages, option = {"A": 10, "B": 12, "C": 14}, Option("stage", ("A", "B", "C"))
    world.store.games = {"tiny": replace(TINY, campaign=stages, options=(option,))}
    for stage, said in (("A", MIDDLE), ("A", LOW), ("B", LOW)):
        await play_stage(world, monkeypatch, stage, {world.ana: said})
    await play_stage(world, monkeypatch, "B", {world.ana: HIGH, world.ben: LOW})

    assert (await look_up(world.ana, world.channel, "stats")).split("\n")[-5:-1] == [
        "**Solo campaign**: 1 of 3 targets reached",
        "- A: **10**/10 ★★ 🎯",
        "- B: 3/12",
        "-# Next: Tiny B, with a target of 12.",
    ]


@pytest.mark.parametrize(("locale", "words"), [("en-US", "0 of 14"), ("es-ES", "0 de 14")])
async def test_a_scenario_counts_unless_it_had_a_hint(world, locale, words):
    world.locale = locale
    match = await play_at_random(world, "hutan", world.ana, scenario="A")
    helped = await world.start("hutan", world.ana, scenario="B")
    async with world.store.change(helped.id) as table:
        table.match.assisted = True
    await say(helped, None)

    stats = await look_up(world.ana, world.channel, "stats")
    score = (await match.table()).seats[0].score
    assert words in stats
    assert f"- A: {figure(score)}/{GAMES['hutan'].campaign['A']}" in stats
    assert "- B:" not in stats
