"""`/move`, and what is posted after it."""

import threading

import pytest

from bot.games.registry import GAMES
from tests.chat.world import answer, buttons
from tests.games.tiny.typist import Typist


async def test_a_short_move_is_stored_in_full_and_told_in_words(world):
    match = await world.start("hutan", world.ana, world.ben, layout="first-game")
    first, second = await match.people()
    full = await match.some_move()
    colours = ("red", "yellow", "blue", "white", "grey")
    result = await match.move(
        ", ".join(w for w in full.upper().split() if w.lower() not in colours)
    )

    assert "✅" in answer(result)
    assert await match.moves() == (full,)
    assert match.last.content.startswith(first.name) or f"**{first.name}**" in match.last.content
    assert full.split()[-1] in match.last.content
    assert world.pinged(match.last) == [second.id]


@pytest.mark.parametrize(
    ("locale", "move", "words"),
    [
        ("en-US", "1 a6 b6 c6 d6", "Nothing was played"),
        ("en-US", "9 red a1", "9"),
        ("en-GB", "1 purple a1", "purple"),
        ("es-419", "1 rojo z9", "No se ha jugado nada"),
        ("fr", "pangolin red a1", "pangolin"),
        ("en-US", "@everyone " * 30, "@\u200beveryone"),
    ],
)
async def test_a_bad_move_is_refused_in_private_and_changes_nothing(world, locale, move, words):
    match = await world.start("hutan", world.ana, world.ben)
    world.locale = locale
    assert words in answer(await match.move(move))
    assert await match.moves() == ()
    assert len(match.messages) == 1


@pytest.mark.parametrize("game", GAMES)
async def test_a_move_with_an_unknown_word_waits_in_the_panel_for_confirm(world, game):
    match = await world.start(game, world.ana, world.ben)
    mover, meant = await match.mover(), await match.some_move()
    panel = (await match.move(f"Perhaps {meant}")).response
    assert "I did not understand “Perhaps”" in panel.content
    assert await match.moves() == ()
    await mover.click(panel, label="Confirm")
    assert await match.moves() == (meant,)


async def test_a_refusal_names_the_rule_and_the_cell(world):
    match = await world.start("hutan", world.ana, world.ben)
    await match.move()
    lake = min((await match.table()).position.state.layout.lakes).name
    refusal = answer(await match.move(f"pangolin red {lake}"))
    assert lake in refusal
    assert "lake" in refusal


async def test_only_the_mover_may_move(world):
    match = await world.start("tiny", world.ana, world.ben)
    first, second = await match.people()

    assert f"{first.name} is to move" in answer(await second.slash(match.thread, "move", move="1"))
    assert "no seat" in answer(await world.cai.slash(match.thread, "move", move="1"))
    assert "No match" in answer(await first.slash(world.channel, "move", move="1"))
    assert await match.moves() == ()
    await match.finish()
    assert "is over" in answer(await first.slash(match.thread, "move", move="1"))


@pytest.mark.parametrize("players", [1, 2])
async def test_two_racing_moves_store_one_and_both_are_answered(world, players):
    match = await world.start("tiny", *[world.ana, world.ben][:players])
    with world.together():
        results = [await match.move(move) for move in ("1", "2")]

    assert len(await match.moves()) == 1
    assert sorted("✅" in answer(result) for result in results) == [False, True]
    assert len(match.posts) == 2


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
async def test_suggestions_continue_the_text_with_legal_moves(world, game, locale):
    world.locale = locale
    match = await world.start(game, world.ana, world.ben)
    first, second = await match.people()
    offered = await first.autocomplete(match.thread, "move", "move", "")
    typed = " ".join(offered[-1]["value"].split()[:2])
    narrowed = await first.autocomplete(match.thread, "move", "move", typed)

    assert narrowed
    assert all(choice["value"].startswith(typed) for choice in narrowed)
    assert await second.autocomplete(match.thread, "move", "move", "") == []
    await match.move(narrowed[0]["value"])
    assert len(await match.moves()) == 1


async def test_suggestions_are_found_off_the_event_loop(world, monkeypatch):
    match = await world.start("tiny", world.ana, world.ben)
    first, _ = await match.people()
    suggest, threads = Typist.suggest, []

    def watched(*arguments):
        threads.append(threading.current_thread())
        return suggest(*arguments)

    monkeypatch.setattr(Typist, "suggest", watched)
    assert await first.autocomplete(match.thread, "move", "move", "")
    assert threads and threading.current_thread() not in threads


async def test_posts_keep_the_match_language_and_replies_follow_the_reader(world):
    match = await world.start("tiny", world.ana, world.ben, language="es")
    assert "said 1" in answer(await match.move("1"))
    assert "dijo 1" in match.last.content
    assert "te toca" in match.last.content


async def test_each_move_is_told_once_and_a_rule_ends_each_round(world):
    match = await world.start("tiny", world.ana, world.ben, world.cai)
    people = await match.people()
    for move in "123":
        await match.move(move)
    for post, person, move in zip(match.posts[1:], people, "123", strict=True):
        assert post.content.startswith(f"{person.name} said {move}.\n")
        assert post.content.count(" said ") == 1
    assert ["is over" in post.content for post in match.posts] == [False, False, False, True]


async def test_the_last_post_loses_its_buttons_and_keeps_its_picture(world):
    match = await world.start("tiny", world.ana, world.ben)
    await match.move()
    before, now = match.messages
    assert before.attachments
    assert not buttons(before)
    assert buttons(now)


@pytest.mark.parametrize("game", GAMES)
async def test_no_name_can_ping_format_or_break_a_picture(world, game):
    names = [
        "@everyone <@1> **x** ||y||",
        "# [a](https://b.c) `d`\u202e",
        "王小明🎲 discord.gg/abc",
        "W" * 32,
    ]
    people = [world.add(f"user{n}", nick=name) for n, name in enumerate(names)]
    match = await world.start(game, *people)
    for _ in range(4):
        await match.move()
    replies = [
        await people[0].slash(match.thread, command, **options)
        for command, options in (("score", {}), ("board", {"text": True}), ("games", {}))
    ]

    said = "\n".join(m.content for m in [*match.messages, *world.public(world.channel)])
    said += "\n".join(map(answer, replies))
    for markup in (
        "@everyone",
        "<@1>",
        "**x**",
        "||y",
        "[a](",
        "https://b",
        ".gg/",
        "`d`",
        "\u202e",
        "W" * 25,
    ):
        assert markup not in said
    assert "王小明🎲" in said
    assert all(len(world.pinged(post)) <= 1 for post in match.posts)
    assert len(match.posts) == 5
