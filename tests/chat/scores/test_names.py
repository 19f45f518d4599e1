"""A name tells who is meant and is current, and moves belong to whoever made them."""

import json

import pytest

from bot.chat.kit import text
from bot.core.phrases import UserText
from bot.matches.manage import privacy
from bot.storage import matches
from tests.chat import scoring
from tests.chat.scoring import HIGH, LOW, look_up, play, rows, suggested
from tests.chat.world import answer, choose
from tests.games.tiny.painter import Painter

HEBREW = "דנה"
ISOLATED = f"\u2068{HEBREW}\u2069"


def read(message):
    return (message if isinstance(message, str) else message.content).replace("\u200b", "")


async def rename(world, person, nickname):
    await world.bot.http.edit_member(world.guild.id, person.id, nick=nickname)
    await world.env.settle()


@pytest.fixture
def scenes(monkeypatch):
    """What each picture of the table has been told."""
    seen, paint = [], Painter.table
    monkeypatch.setattr(Painter, "table", lambda *given: seen.append(given[2]) or paint(*given))
    return seen


async def test_two_members_with_one_nickname_go_by_their_usernames_until_one_changes(world):
    one, other = world.add("sam_k", nick="Sam"), world.add("samuel", nick="Sam")
    match = await play(world, {one: HIGH, other: LOW})

    for shown in (
        match.last,
        await look_up(world.ana, world.channel, "score"),
        await look_up(world.ana, world.channel, "leaderboard"),
    ):
        assert "Sam @sam\\_k" in read(shown) and "Sam @samuel" in read(shown)
    await rename(world, other, "Manu")
    await other.slash(world.channel, "stats")
    listing = read(await look_up(one, world.channel, "score"))
    assert "🏆 Sam **14** · Manu **3**" in listing


async def test_namesakes_who_join_at_once_are_told_apart(world):
    twins = [world.add(name, nick="A very long nickname indeed") for name in ("first", "second")]
    lobby = await world.lobby("tiny")
    with world.together():
        for twin in twins:
            await world.press(twin, lobby, "join")
    await world.press(world.ana, lobby, "start")

    post = read(world.public(world.channel.threads[0])[-1])
    assert "… @first" in post and "… @second" in post


async def test_namesakes_whose_usernames_are_unknown_get_their_seats_numbers(world):
    match = await scoring.start(world, world.ana, world.ben)
    async with world.store.change(match.id) as table:
        table.seats[0].name = table.seats[1].name = "Sam"
    shown = await look_up(world.cai, match.thread, "score")
    assert "Sam \\#1 **0**" in shown and "Sam \\#2 **0**" in shown


async def test_a_new_nickname_reaches_every_match_of_that_server_at_the_next_request(world):
    finished = await play(world, {world.ana: HIGH, world.ben: LOW})
    running = await scoring.start(world, world.ana, world.cai)
    await rename(world, world.ana, "Anita")

    assert "Anita" in await look_up(world.ana, world.channel, "leaderboard")
    await world.ana.user.slash("stats")
    await world.restart()
    assert "Anita wins" in await look_up(world.ben, finished.thread, "score")
    assert await suggested(world.ben, world.channel, "anita") == [running.id, finished.id]


async def test_no_name_is_kept_of_an_onlooker_or_of_someone_erased(world):
    await play(world, {world.ana: HIGH, world.ben: LOW})
    await privacy.erase_person(world.store, world.ben.id)
    for person in (world.ben, world.cai):
        await person.slash(world.channel, "score")
    assert [row[1] for row in await rows(world, "players")] == [world.ana.id]


async def test_a_right_to_left_name_is_isolated_wherever_it_is_shown(world):
    dana = world.add(HEBREW)
    match = await play(world, {dana: HIGH, world.ben: LOW}, name=HEBREW)
    (choice,) = await dana.autocomplete(world.channel, "score", "match", "")
    lookups = [await look_up(dana, world.channel, c) for c in ("score", "leaderboard", "replay")]
    posts = [each.content for each in (*match.messages, *world.public(world.channel))]

    for shown in (*lookups, *posts, choice["name"], match.thread.name):
        assert HEBREW not in shown.replace(ISOLATED, "")
    assert all(ISOLATED in shown for shown in (*lookups, match.last.content, choice["name"]))
    assert text.markdown("en")("verbatim", text=UserText(HEBREW)) == ISOLATED


@pytest.mark.parametrize("length", range(2, 9))
def test_text_that_is_cut_short_leaves_no_isolate_open(length):
    cut = text.shorten(f"a {ISOLATED} 12", length)
    assert len(cut) <= length and cut.count("\u2068") == cut.count("\u2069")


async def test_the_text_says_who_a_pictures_stand_in_is(world, scenes):
    li = world.add("李雷")
    match = await scoring.start(world, world.ana, li)
    seat = (await match.people()).index(li)
    stand_in = f"Player {seat + 1}"

    assert scenes[-1].names[seat] == stand_in
    assert f"李雷 ({stand_in})" in match.last.content and "Ana (" not in match.last.content
    await scoring.say(match, {world.ana: HIGH, li: LOW})
    assert f"李雷 ({stand_in}) **3**" in match.last.content


async def test_a_match_is_found_by_its_title_its_number_or_a_name_however_spelt(world):
    old = await play(world, {world.ana: HIGH, world.ben: LOW}, name="Copa de otoño")
    running = await scoring.start(world, world.add("Ángela"), world.add("Iñaki"))
    titled = await scoring.start(world, world.cai, world.dee, name="Otoño Tiny B")

    for typed, found in {
        "angela": [running],
        "IÑAKI": [running],
        "OTONO": [titled, old],
        "Otoño Tiny B (Tiny)": [titled],
        "Tiny #2": [running],
        "1": [old],
        "#4": [],
    }.items():
        assert await suggested(world.ana, world.channel, typed) == [m.id for m in found], typed
    async with world.store.database.reading() as session:
        for typed, found in {"ÁNGELA": running, "otono": titled, "#2": running}.items():
            assert await matches.live_in(session, world.guild.id, typed) == [found.id]
    listing = await look_up(world.ana, world.channel, "score")
    assert "Tiny #2" in listing and "Copa de otoño (Tiny)" in listing
    assert "Copa de otoño (Tiny)" in await look_up(world.ana, old.thread, "score")


async def exported(person, where, **options):
    return await (await person.slash(where, "export", **options)).response.attachments[0].read()


async def test_a_conceded_match_is_finished_and_the_leavers_moves_stay_theirs(world, scenes):
    match = await scoring.start(world, world.ana, world.ben)
    seat = (await match.people()).index(world.ana)
    await scoring.say(match, {world.ana: LOW, world.ben: HIGH}, 2)
    await scoring.resign(match, world.ben)
    await world.env.settle()
    assert "Ben (left)" in await look_up(world.cai, match.thread, "score")
    places = (1 + seat, 2 - seat)
    assert scenes[-1].places == places and "Ben (left)" in scenes[-1].names

    listing = await look_up(world.cai, world.channel, "score")
    film = (await world.cai.slash(match.thread, "replay")).response
    assert [scene.places for scene in scenes[-3:]] == [None, None, places]
    for shown in (match.last.content, listing, film.content):
        assert "Ben (left) **" in shown and "CPU" not in shown and "🏆" in shown
    steps = (await world.press(world.cai, film, "steps")).response
    await choose(world.cai, steps, str(2 - seat))
    assert "Ben said 3" in steps.content and "CPU" not in steps.content

    record = json.loads(await exported(world.cai, world.channel, match=match.id))
    assert (record["players"][1 - seat], record["conceded_to"]) == ("Ben", seat)
    assert record["leavers"] == [{"seat": 1 - seat, "player": "Ben"}] and "handovers" not in record


async def test_a_seat_that_the_computer_finishes_credits_each_with_their_own_moves(world):
    match = await scoring.start(world, world.ana, world.ben, world.cai)
    first, second, third = await match.people()
    await scoring.say(match, {first: HIGH}, 1)
    await scoring.resign(match, first)
    await scoring.say(match, {second: LOW, third: LOW})

    assert f"{first.name} / CPU 1 (normal) **" in read(match.last)
    steps = (await world.press_id(second, match.thread, f"steps:{match.id}")).response
    for move, author in (("1", first.name), ("4", "CPU 1 (normal)")):
        await choose(second, steps, move)
        assert steps.content.split("\n")[1].startswith(f"{author} said")
    record = json.loads(await exported(second, world.channel))
    assert record["players"][0] == first.name
    assert record["handovers"] == [{"move": 3, "seat": 0, "player": "CPU 1 (normal)"}]


async def test_a_post_that_comes_after_a_resignation_credits_the_leaver(world):
    match = await scoring.start(world, world.ana, world.ben, world.cai)
    first = await match.mover()
    world.env.inject_error("POST", f"/channels/{match.thread.id}/messages", status=503)
    await match.move("3")
    await scoring.resign(match, first)
    await world.wait(60)
    assert f"{first.name} said 3" in match.posts[1].content


async def test_export_says_when_there_is_nothing_to_export(world):
    assert "no match to export" in answer(await world.ana.slash(world.channel, "export"))


async def test_a_page_of_the_longest_names_and_titles_loses_no_match(world):
    people = [world.add(name) for name in scoring.LONG_NAMES]
    table = await (await scoring.start(world, *people, name=scoring.LONG_NAMES[0])).table()
    async with world.store.writing() as session:
        for number in range(4):
            table.match.id = f"{number:012}"
            table.match.thread_id = table.match.lobby_id = 10**18 + number
            await world.store.save(session, table)
    listing = await look_up(world.ana, world.channel, "score")
    assert listing.count("**0**") == 20 and listing.endswith(">")
