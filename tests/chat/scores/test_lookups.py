"""`/board`, `/rules`, and the commands themselves."""

import pytest

from bot.games.registry import GAMES
from tests.chat.world import answer, buttons

each_game = pytest.mark.parametrize("game", GAMES)
each_locale = pytest.mark.parametrize("locale", ["en-US", "es-ES"])


@each_game
@each_locale
async def test_an_onlooker_sees_the_table_a_seat_or_the_words(world, game, locale):
    world.locale = locale
    match = await world.start(game, world.ana, world.ben, world.cai)
    await match.move()
    whole = await world.dee.slash(match.thread, "board")
    one = await world.dee.slash(match.thread, "board", player=world.ben)
    words = await world.dee.slash(match.thread, "board", text=True)

    assert answer(whole) == answer(one)
    assert await whole.response.attachments[0].read() != await one.response.attachments[0].read()
    told = "".join(message.content for message in (words.response, *words.followups))
    assert answer(words)
    assert not words.response.attachments
    assert all(name in told for name in ("Ana", "Ben", "Cai", "a1"))
    assert not (await world.ana.slash(match.thread, "board", player=world.dee)).response.attachments


async def read_rules(person, page, turn):
    pages = [page.content]
    while turn in buttons(page):
        await person.click(page, label=turn)
        pages.append(page.content)
    return pages


@each_game
@pytest.mark.parametrize(("locale", "turn"), [("en-US", "Next"), ("es-ES", "Siguiente")])
async def test_the_rules_can_be_read_anywhere_page_by_page(world, game, locale, turn):
    world.locale = locale
    page = (await world.ana.slash(world.channel, "rules")).response
    await world.ana.click(page, label=game.title())
    pages = await read_rules(world.ana, page, turn)

    assert page.ephemeral
    assert 3 <= len(set(pages)) == len(pages) <= 8
    assert answer(await world.ana.slash(world.channel, "rules", game=game)) == pages[0]


async def test_the_rules_explain_this_matchs_ecosystems(world):
    match = await world.start("hutan", scenario="N")
    page = (await world.ben.slash(match.thread, "rules")).response
    text = "".join(await read_rules(world.ben, page, "Next"))
    assert "Diagonal trees" in text
    assert "Largest grove" not in text


async def test_commands_have_spanish_names(world):
    (sync,) = world.requests("PUT", "/commands")
    names = {command["name"]: command["name_localizations"] for command in sync.json}
    assert names["move"] == {"es-ES": "mover", "es-419": "mover"}
    assert all(
        set(command["description_localizations"]) == {"es-ES", "es-419"} for command in sync.json
    )


async def test_commands_are_sent_again_only_if_they_changed(world, monkeypatch):
    await world.restart()
    assert len(world.requests("PUT", "/commands")) == 1
    monkeypatch.setattr("tests.chat.world.ALL_GAMES", GAMES)
    await world.restart()
    assert len(world.requests("PUT", "/commands")) == 2
