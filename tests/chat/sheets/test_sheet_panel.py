import json
from types import SimpleNamespace

import pytest

from bot.core.errors import Refusal
from bot.drawing.paper import Paper
from bot.games.registry import GAMES
from bot.matches.durations import DAY
from bot.matches.leagues import schedule
from bot.matches.sheets import drafts, saved
from bot.model.match import Kind
from bot.model.sheets import SavedSheet
from tests.chat import settings
from tests.chat.leagues.seasons import League, erase, tap
from tests.chat.world import Match, answer, buttons, choose, match_of, menus
from tests.games.malasavia.diagrams import LARGEST, SMALLEST

GAME = "malasavia"
SHEETS = GAMES[GAME].sheets
TINY_SHEET = SMALLEST | {"forest": ["..", "ss"], "groups": [1]}


def with_seeds(seeds):
    return SHEETS.file.read(json.dumps(TINY_SHEET | {"seeds": seeds}).encode())


async def under_change(world, host, lobby):
    panel = (await world.press(host, lobby, "terms")).response
    await world.press(host, panel, "sheet")
    return panel


async def under_admin(world, manager):
    admin = (await manager.slash(world.channel, "admin")).response
    return (await world.press(manager, admin, "sheets")).response


async def fill(person, panel, label, **values):
    return await person.submit_modal(await tap(person, panel, label), values)


async def upload(person, panel, data):
    return await fill(person, panel, "Upload", file=("mine.json", data))


async def save(world, by, name, seeds, default_for=()):
    sheet = SavedSheet(
        id=world.store.new_id(),
        guild_id=world.guild.id,
        game=GAME,
        user_id=by.id,
        name=name,
        sheet=with_seeds(seeds),
    )
    with world.env._bot_scope():
        await saved.save(world.store, sheet)
        await saved.set_default(world.store, sheet, default_for)
    return sheet.id


async def start(world, lobby, host=None):
    match_id = match_of(lobby)
    await world.press(host or world.ana, lobby, "start")
    return Match(world, match_id, next(t for t in world.channel.threads if t.id == lobby.id))


async def test_a_sheet_is_typed_mended_after_a_restart_and_played_unrated(world):
    ana, lobby = world.ana, await world.lobby(GAME, world.ana, world.ben)
    panel = await under_change(world, ana, lobby)
    await tap(ana, panel, "Edit a copy")
    await fill(ana, panel, "Forest", forest="…\n..\nSss")
    assert "Forest, row 2 from the top" in panel.content
    assert "Play on it" not in buttons(panel)
    await fill(ana, panel, "Species", species="#\nO", seeds="1", groups="1", group_slots="0")
    await world.restart()

    form = await tap(ana, panel, "Forest")
    assert form.modal["components"][0]["component"]["value"] == "…\n..\nSss"
    await ana.submit_modal(form, {"forest": "…\n…\nSss"})
    await fill(ana, panel, "Missions", missions=["wide", "floor"])
    assert "3 by 3. Seeds: 1. Boxes: 9. Shapes: 3. Missions: 2" in panel.attachments[0].description
    assert not lobby.attachments
    await tap(ana, panel, "Play on it")
    assert "3 by 3" in lobby.attachments[0].description
    assert len(buttons(lobby)) == 5
    assert "rated match needs" in answer(await tap(ana, panel, "Make it rated"))

    match = await start(world, lobby)
    await match.finish()
    table = await match.table()
    assert table.match.setup["sheet"]["forest"] == ["...", "...", "sss"]
    assert not table.outcome.result.rated


async def test_every_form_opens_in_spanish_and_work_is_not_replaced_unasked(world):
    world.locale, ana = "es-ES", world.ana
    panel = await under_change(world, ana, await world.lobby(GAME))
    await world.press(ana, panel, "sheet-ask-copy")
    for label, custom_id in buttons(panel).items():
        if custom_id.startswith("sheet-ask-"):
            assert (await tap(ana, panel, label)).modal["title"] == label
    await fill(ana, panel, "Casillas", boxes="arriba mucho")
    await choose(ana, panel, "3")
    await tap(ana, panel, "Editar una copia")
    await tap(ana, panel, "Seguir con mi borrador")
    assert "no entiendo «arriba mucho»" in panel.content
    await tap(ana, panel, "Descartar lo que falla")
    assert "Casillas: 9" in panel.content


async def test_a_part_that_broke_a_shared_limit_is_taken_in_once_another_makes_room(world):
    async def revise(part, **typed):
        with world.env._bot_scope():
            await drafts.revise(world.store, world.ana.id, GAME, part, typed)
        return await drafts.look(world.store, world.ana.id, GAME)

    draft = await revise("species", species="#\no", seeds="1", groups="5 " * 9, group_slots="1")
    assert "48 branches" in world.say(*drafts.faults(SHEETS, draft))
    draft = await revise("boxes", boxes="up 1")
    assert (json.loads(draft.sheet)["groups"], draft.typed) == ([5] * 9, {})


async def test_any_player_takes_a_matchs_sheet_away_as_a_file_or_a_page(world):
    lobby = await world.lobby(GAME, sheet=("mine.json", with_seeds(2).encode()))
    assert "not rated" in lobby.content
    ben, panel = world.ben, (await world.press(world.ben, lobby, "how-to-play")).response
    await tap(ben, panel, "Sheet")
    assert buttons(panel).keys() == {"Edit a copy", "Print", "Download", "Upload"}
    file = await (await tap(ben, panel, "Download")).response.attachments[0].read()
    assert json.loads(file) == json.loads(with_seeds(2))
    english = (await tap(ben, panel, "Print")).response
    (page,) = (await world.press(ben, english, "sheet-print")).response.attachments
    assert (page.filename, (await page.read())[:4]) == ("malasavia-es.pdf", b"%PDF")

    await upload(ben, panel, file)
    assert "not valid JSON" in answer(await upload(ben, panel, file[:-9]))
    assert (await drafts.look(world.store, ben.id, GAME)).sheet == with_seeds(2)


async def test_a_file_may_say_random_arrows_and_comes_back_in_the_released_words(world):
    ana = world.ana
    panel = await under_change(world, ana, await world.lobby(GAME))
    data = TINY_SHEET | {"boxes": ["Random arrows", "random size"]}
    await upload(ana, panel, json.dumps(data).encode())
    file = await (await tap(ana, panel, "Download")).response.attachments[0].read()
    assert json.loads(file)["boxes"] == ["random size"] * 2


async def test_the_largest_sheet_is_printed_with_its_names_whole(world, monkeypatch):
    ana, written, write = world.ana, [], Paper.text

    def noting(paper, words, *args, **options):
        written.append(words)
        return write(paper, words, *args, **options)

    monkeypatch.setattr(Paper, "text", noting)
    panel = await under_change(world, ana, await world.lobby(GAME))
    await upload(ana, panel, json.dumps(LARGEST).encode())
    await tap(ana, panel, "Print")
    assert all(name in "".join(written).lower() for name in LARGEST["shapes"])


async def test_a_managers_default_is_shown_and_dealt_for_its_number_of_players(world):
    manager = world.manager()
    await save(world, manager, "Old", 3, [2, 3])
    panel = await under_admin(world, manager)
    await upload(manager, panel, with_seeds(1).encode())
    await fill(manager, panel, "Save for the server", name="@everyone **Ours")
    (defaults,) = (menu for menu in menus(panel) if menu.startswith("sheet-default"))
    await manager.select(panel, ["2"], custom_id=defaults)
    lobby = await world.lobby(GAME, world.ana, world.ben, world.cai)
    assert "**Old**, the server's default for 3" in lobby.content
    assert "depends on how many play" in lobby.content
    await world.press(world.cai, lobby, "leave")
    assert "everyone \\*\\*Ours**, the server's default for 2" in lobby.content

    await tap(manager, panel, "Delete")
    await tap(manager, panel, "Delete")
    assert [each.name for each in await saved.look(world.store, world.guild.id, GAME)] == ["Old"]
    match = await start(world, lobby)
    await match.finish()
    table = await match.table()
    assert (table.match.setup["sheet"]["seeds"], table.outcome.result.rated) == (1, True)
    rematch = (await world.press(world.ana, match.last, "rematch")).response
    assert "Seeds: 1" in rematch.attachments[0].description
    assert "not rated" in rematch.content


@pytest.mark.parametrize(("saver", "kind"), [("cai", Kind.ORDINARY), ("ana", Kind.FRIENDLY)])
async def test_a_saved_sheet_is_rated_unless_its_saver_springs_it_on_others(world, saver, kind):
    sheet_id = await save(world, getattr(world, saver), "Club", 2)
    lobby = await world.lobby(GAME, world.ana, world.ben)
    panel = await under_change(world, world.ana, lobby)
    await choose(world.ana, panel, sheet_id)
    assert ("will be friendly" in panel.content) == (kind is Kind.FRIENDLY)
    await tap(world.ana, panel, "Play on it")
    assert "**Club**" in lobby.content
    assert (await world.store.look(match_of(lobby))).match.kind is kind


async def test_a_host_goes_back_to_our_sheet_and_only_the_right_people_change_anything(world):
    sheet_id = await save(world, world.cai, "Club", 2, [2])
    lobby = await world.lobby(GAME)
    for custom_id, cause in (
        (f"sheet-use:{GAME}:{match_of(lobby)}:2", "host"),
        (f"sheet-delete:{GAME}::{sheet_id}", "Manage Server"),
    ):
        assert cause in answer(await world.press_id(world.ben, world.channel, custom_id))
    panel = await under_change(world, world.ana, lobby)
    await choose(world.ana, panel, "2")
    await tap(world.ana, panel, "Play on it")
    assert not lobby.attachments
    assert await saved.look(world.store, world.guild.id, GAME)


async def test_a_server_keeps_a_limited_number_and_a_name_again_replaces_its_sheet(
    world, monkeypatch
):
    monkeypatch.setattr(saved, "SHEETS_PER_SERVER", 2)
    first = await save(world, world.ana, "One", 1)
    await save(world, world.ana, "Two", 2)
    for name, seeds, key in (("Three", 3, "server-limit"), ("One", 2, "already-saved")):
        with pytest.raises(Refusal, match=key):
            await save(world, world.ana, name, seeds)
    assert await save(world, world.ana, "ONE", 3) == first


async def test_a_league_starts_on_the_default_and_can_be_put_on_another(world):
    await save(world, world.cai, "Usual", 1, [2])
    other, own = await save(world, world.cai, "Cup", 2), await save(world, world.ana, "Mine", 3)
    league = await League.open(world, [world.ana, world.ben], game=GAME, seats=2)
    assert "Seeds: 1" in league.sign_up.attachments[0].description
    panel = (await tap(world.ana, league.sign_up, "Change")).response
    await tap(world.ana, panel, "Sheet")
    assert "before others sign up" in answer(await choose(world.ana, panel, own))
    await choose(world.ana, panel, other)
    assert "Seeds: 2" in league.sign_up.attachments[0].description
    await league.start()
    table = await (await Match.found_in(world, world.channel.threads[0])).table()
    assert table.match.setup["sheet"]["seeds"] == 2


def test_a_season_is_as_long_as_its_sheet_needs():
    def days(**options):
        terms = SimpleNamespace(days=None, options=options, seats=4, pace=DAY)
        return schedule.days(GAMES[GAME], terms)

    assert days(sheet=json.dumps(LARGEST)) > days() > days(sheet=with_seeds(1))


async def test_drafts_and_saved_sheets_are_in_the_data_copy_and_are_erased(world):
    manager = world.manager()
    await save(world, manager, "By me", 2)
    panel = await under_admin(world, manager)
    await tap(manager, panel, "Edit a copy")
    await fill(manager, panel, "Boxes", boxes="my secret")
    copy = (await world.press(manager, await settings.panel(world, manager), "my-data")).response
    data = json.loads(await copy.attachments[0].read())
    assert "my secret" in data["sheet_drafts"][0]["typed"]
    assert data["saved_sheets"][0]["name"] == "By me"

    await erase(world, manager)
    (names,) = menus(await under_admin(world, manager)).values()
    assert list(names)[3:] == ["A sheet with no name"]


async def test_a_first_match_against_the_computer_is_on_the_servers_default(world):
    await save(world, world.manager(), "Ours", 1, [2])
    begun = await world.press_id(world.ana, world.channel, f"computer-game:{GAME}")
    table = await world.store.look(match_of(begun.response))
    assert SHEETS.file.read(SHEETS.in_setup(table.match.setup)) == with_seeds(1)
