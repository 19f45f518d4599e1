"""`/score` and the final post."""

from dataclasses import replace

import pytest

from bot.drawing.text import figure
from bot.games.registry import GAMES
from bot.words import Words
from tests.chat import scoring
from tests.chat.scoring import HIGH, LONG_NAMES, LOW, MIDDLE, look_up, play, suggested
from tests.chat.world import answer, buttons, choose
from tests.games.tiny.narrator import Narrator, verbatim
from tests.games.tiny.rules import Rules

WORDS = {
    "en-US": ("Matches in this channel", "ratings", "Usual time per turn", "Ratings"),
    "es-ES": ("Partidas de este canal", "Clasificación", "Tiempo habitual", "Nivel"),
}


@pytest.mark.parametrize("locale", WORDS)
@pytest.mark.parametrize(
    ("game", "options"), [("hutan", {"variant": "advanced"}), ("malasavia", {})]
)
async def test_every_lookup_shows_a_match_of_four_with_long_names(world, game, options, locale):
    world.locale = locale
    listed, rated, timed, changes = WORDS[locale]
    people = [world.add(name) for name in LONG_NAMES]
    match = await scoring.play_at_random(world, game, *people, **options)
    table, asker = await match.table(), people[0]
    verdict, label = table.position.verdict, Words(locale[:2])
    sheet = [
        " · ".join(f"{label(item)} {figure(n)}" for item, n in table.game.narrator.items(breakdown))
        for breakdown in verdict.breakdown
    ]

    final = match.last
    assert sorted(world.pinged(final)) == sorted(person.id for person in people)
    assert all(part in final.content for part in ("🏆", changes))
    assert not any(part in final.content for part in sheet)
    assert [a.filename for a in final.attachments] == [f"{game}.png"]

    result = await asker.slash(match.thread, "score")
    assert all(part in answer(result) for part in ("🏆", *sheet))
    tapped = (await world.press(asker, final, "score-sheet")).response
    assert await result.response.attachments[0].read() == await tapped.attachments[0].read()
    shared = await world.press(asker, result.response, "share-score")
    assert all(line in shared.followups[0].content for line in sheet)

    listing = await look_up(asker, world.channel, "score")
    assert listed in listing
    assert all(f"**{figure(score)}**" in listing for score in verdict.scores)
    (choice,) = await asker.autocomplete(world.channel, "score", "match", "")
    assert choice["name"].endswith(f" {figure(verdict.scores[-1])}")
    board = await look_up(asker, world.channel, "leaderboard")
    assert rated in board
    assert board.count("\\_\\*\\~") >= 4
    stats = await look_up(asker, world.channel, "stats")
    assert timed in stats
    assert f"**{figure(verdict.scores[table.seat_of(asker.id).number])}**" in stats


@pytest.mark.parametrize(
    ("locale", "said"),
    [
        ("en-US", ("no scores", "no match", "Nobody has a rating", "Nobody has a score", "no fin")),
        ("es-ES", ("no hay puntos", "no tiene", "Nadie tiene nivel", "Nadie tiene p", "no tiene")),
    ],
)
async def test_each_lookup_says_when_there_is_nothing_to_show(world, locale, said):
    world.locale = locale
    asked = [
        ("score", {}),
        ("score", {"player": world.ben}),
        ("leaderboard", {}),
        ("leaderboard", {"daily": True}),
        ("stats", {}),
    ]
    for (command, options), words in zip(asked, said, strict=True):
        assert words in await look_up(world.ana, world.channel, command, **options)
    assert await suggested(world.ana, world.channel) == []


@pytest.mark.parametrize("game", GAMES)
async def test_a_running_match_is_scored_in_private_as_often_as_one_likes(world, game):
    match = await scoring.play_at_random(world, game, world.ana, world.ben, moves=6)
    table = await match.table()
    for _ in range(12):
        text = await look_up(world.cai, match.thread, "score")
        assert all(f"{seat.name} **{figure(seat.score)}**" in text for seat in table.seats)
    assert "🏆" not in text


async def test_a_channel_lists_running_matches_first_and_in_pages(world):
    running = await scoring.start(world, world.cai, world.dee)
    finished = []
    for _ in range(5):
        await world.wait(60)
        finished.append(await play(world, {world.ana: HIGH, world.ben: LOW}))
    listing = (await world.ana.slash(world.channel, "score")).response

    order = [listing.content.find(f"<#{m.thread.id}>") for m in (running, *finished[:0:-1])]
    assert order[0] > 0 and order == sorted(order)
    assert "🏆 Ana **14**" in listing.content
    await world.ana.click(listing, label="Next")
    assert listing.content.count("<#") == 1
    assert "numbers 4 · bonuses 10" in answer(await choose(world.ana, listing, finished[0].id))


async def test_a_channel_without_matches_shows_your_own_or_a_named_players(world):
    other = world.guild.create_text_channel("chat")
    await play(world, {world.ana: HIGH, world.ben: LOW})
    await scoring.start(world, world.cai, world.dee)

    own = await look_up(world.ana, other, "score")
    assert "Ben **3**" in own and "Cai" not in own
    named = await look_up(world.ana, other, "score", player=world.dee)
    assert "Cai **0**" in named and "Ben" not in named


async def test_a_match_is_found_by_name_game_or_day(world):
    inigo = world.add("Íñigo")
    old = await play(world, {inigo: HIGH, world.ben: LOW})
    await world.wait(3 * 86400)
    new = await play(world, {inigo: LOW, world.ana: HIGH})
    running = await world.start("malasavia", world.cai, world.ben)

    for typed, found in {
        "": [running, new, old],
        "inigo": [new, old],
        "BEN": [running, old],
        "ca": [running],
        "tiny ben": [old],
        "Íñigo 2026-01-02": [old],
        old.id: [old],
        "9999-12-31 %' OR 1": [],
    }.items():
        assert await suggested(world.dee, world.channel, typed) == [m.id for m in found], typed
    assert "Ben **3**" in await look_up(world.dee, world.channel, "score", match=old.id)
    assert "Ana **14**" in await look_up(world.dee, world.channel, "score", match="ana")
    assert "cannot find" in await look_up(world.dee, world.channel, "score", match="nobody")


async def test_a_thread_keeps_its_score_while_a_rematch_gathers(world):
    match = await play(world, {world.ana: HIGH, world.ben: HIGH})
    await world.press(world.ana, match.last, "rematch")
    assert "share the win" in await look_up(world.ben, match.thread, "score")


async def test_a_finished_match_is_never_scored_again(world, monkeypatch):
    match = await play(world, {world.ana: HIGH, world.ben: LOW})
    verdict = Rules.verdict
    monkeypatch.setattr(Rules, "verdict", lambda *a: replace(verdict(*a), scores=(99, 99)))
    await world.restart()
    assert "Ana **14**" in await look_up(world.ana, match.thread, "score")


async def test_sharing_posts_once_with_no_buttons_and_pings_nobody(world):
    await play(world, {world.ana: HIGH, world.ben: LOW})
    private = (await world.cai.slash(world.channel, "score", player=world.ana)).response
    await world.press(world.cai, private, "share-scores")

    shared = world.public(world.channel)[-1]
    assert all(part in shared.content for part in (world.ana.mention, "Ana **14**", "by Cai"))
    assert world.pinged(shared) == []
    assert not shared.components
    assert not buttons(private)


async def test_records_are_announced_only_when_they_are_beaten(world):
    async def records(ana, ben):
        post = (await play(world, {world.ana: ana, world.ben: ben})).last.content
        return [line for line in post.split("\n") if line[0] in "🌟📈"]

    assert await records(MIDDLE, LOW) == []
    assert await records(MIDDLE, MIDDLE) == ["📈 New personal best (Tiny standard): Ben"]
    assert await records(LOW, HIGH) == ["🌟 New server record (Tiny standard): Ben"]
    assert await records(LOW, HIGH) == []


async def test_a_match_with_an_undo_sets_no_records(world):
    await play(world, {world.cai: MIDDLE, world.dee: LOW})
    match = await scoring.start(world, world.ana, world.ben)
    first = await match.mover()
    await match.move("2")
    await first.slash(match.thread, "undo")
    await (await match.mover()).click(match.last, label="Agree")
    await scoring.say(match, {world.ana: HIGH, world.ben: LOW})

    assert "sets no records" in match.last.content
    assert "🌟" not in match.last.content
    await play(world, {world.ana: LOW, world.ben: MIDDLE})
    assert "mean **3** · best **3**" in await look_up(world.ana, world.channel, "stats")


async def test_a_final_post_that_is_too_long_keeps_the_winner_scores_and_pings(world, monkeypatch):
    monkeypatch.setattr(Narrator, "played", lambda *_: verbatim("long " * 380))
    post = (await play(world, {world.ana: HIGH, world.ben: LOW})).last

    assert "long" not in post.content
    assert all(part in post.content for part in ("Ana wins", "Ana **14**", "📊"))
    assert len(world.pinged(post)) == 2


async def test_of_many_matches_the_latest_are_suggested_and_a_day_reaches_the_rest(world):
    table = await (await play(world, {world.ana: HIGH, world.ben: LOW})).table()
    channels = [world.channel.id, world.guild.create_text_channel("more").id]
    await world.env.settle()
    ages = world.rng.sample(range(1, 61), 60)
    async with world.store.writing() as session:
        for age in ages:
            table.match.id, table.match.channel_id = f"{age:012}", world.rng.choice(channels)
            table.match.active_at, table.notices = table.now - age * 86400, []
            await world.store.save(session, table)

    for typed in ("", "ana"):
        found = await suggested(world.cai, world.channel, typed)
        assert found[1:] == [f"{age:012}" for age in range(1, 25)]
        found = await suggested(world.cai, world.channel, f"{typed} 2025-11-12")
        assert found == [f"{age:012}" for age in range(50, 61)]
