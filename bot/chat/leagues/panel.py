"""The private panel with which the organiser or a manager runs a league."""

import discord
from discord import ButtonStyle

from bot.chat.kit import sheet_view
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import MENU_OPTIONS, Message, Row, lines, option
from bot.chat.kit.text import date
from bot.chat.leagues import access, wording
from bot.core.errors import Refusal
from bot.core.sheets import SHEET
from bot.matches.durations import PACES
from bot.matches.leagues import managing
from bot.matches.leagues.season import Season
from bot.matches.sheets import saved
from bot.model.leagues import Stage

_EXTENSIONS = (1, 3, 7, 14)


def message(ask: Ask, season: Season, note: str | None = None) -> Message:
    league, say, label = season.league, ask.say, ask.label
    rows: list[Row] = []
    if league.stage is Stage.SIGN_UP:
        state = wording.time(season, say)
        rows += _terms(ask, season)
    else:
        state = say("league-closes", when=date(league.closes_at))
    longer = [option(label("league-extend-by", days=days), days) for days in _EXTENSIONS]
    what = "league-extend-sign-up" if league.stage is Stage.SIGN_UP else "league-extend"
    rows.append([_extend.menu(label(what), longer, league.id)])
    buttons = [_ask_cancel.button(label("league-cancel"), league.id, style=ButtonStyle.danger)]
    switch = label("league-renew-off" if league.renews else "league-renew-on")
    buttons.insert(0, _renew.button(switch, league.id, int(not league.renews)))
    if any(not entrant.gone for entrant in season.entrants):
        buttons.insert(0, _choose.button(label("league-remove"), league.id))
    after = say("league-renews" if league.renews else "league-ends")
    return Message(lines(wording.heading(season, say), state, after, note), [*rows, buttons])


def _terms(ask: Ask, season: Season) -> list[Row]:
    league, label = season.league, ask.label
    paces = [
        option(label(f"pace-{name}"), name, chosen=pace == league.pace)
        for name, pace in PACES.items()
        if pace
    ]
    rows: list[Row] = [[_pace.menu("", paces, league.id)]]
    if variant := managing.variant_option(season):
        key, chosen = f"{league.game}-option-{variant.name}", league.options.get(variant.name)
        values = [
            option(label(f"{key}-value", value=value), value, chosen=value == chosen)
            for value in variant.values[:MENU_OPTIONS]
        ]
        rows.append([_variant.menu(label(key).capitalize(), values, league.id)])
    elif season.game.sheets:
        rows.append([_ask_sheet.button(label("button-sheet"), league.id)])
    return rows


async def _show(ask: Ask, league_id: str) -> None:
    await ask.reply(message(ask, await _live(ask, league_id)))


open_panel = action("league-manage", Ack.PRIVATE)(_show)
_back = action("league-back", Ack.UPDATE)(_show)


async def _live(ask: Ask, league_id: str) -> Season:
    season = await access.season(ask, league_id)
    access.require_runs(ask, season)
    season.require_live()
    return season


@action("league-pace", Ack.UPDATE)
async def _pace(ask: Ask, league_id: str) -> None:
    if (pace := PACES.get(ask.chosen[0])) is None:
        raise Refusal("unknown-button")
    async with access.changing(ask, league_id) as (_, season):
        managing.set_pace(season, pace)
    await ask.reply(message(ask, season))


@action("league-variant", Ack.UPDATE)
async def _variant(ask: Ask, league_id: str) -> None:
    async with access.changing(ask, league_id) as (_, season):
        managing.set_variant(season, ask.chosen[0])
    await ask.reply(message(ask, season))


@action("league-ask-sheet", Ack.UPDATE)
async def _ask_sheet(ask: Ask, league_id: str) -> None:
    league, label = (await _live(ask, league_id)).league, ask.label
    sheet = league.options.get(SHEET)
    names = [option(label("sheet-ours", seats=league.seats), league.seats, chosen=sheet is None)]
    names += (
        option(label(sheet_view.name(each)), each.id, chosen=each.sheet == sheet)
        for each in await saved.look(ask.store, league.guild_id, league.game)
    )
    back = _back.button(label("league-back"), league_id)
    rows: list[Row] = [[_sheet.menu("", names, league_id)], [back]]
    await ask.reply(Message(ask.say("league-sheet-which"), rows))


@action("league-sheet", Ack.UPDATE)
async def _sheet(ask: Ask, league_id: str) -> None:
    league = (await _live(ask, league_id)).league
    on_offer = {each.id: each for each in await saved.look(ask.store, league.guild_id, league.game)}
    if ask.chosen[0] not in (*on_offer, str(league.seats)):
        raise Refusal("sheet-gone")
    async with access.changing(ask, league_id) as (_, season):
        managing.set_sheet(season, on_offer.get(ask.chosen[0]), by=ask.user.id)
    await ask.reply(message(ask, season))


@action("league-extend", Ack.UPDATE)
async def _extend(ask: Ask, league_id: str) -> None:
    async with access.changing(ask, league_id) as (session, season):
        await managing.extend(ask.store, session, season, int(ask.chosen[0]), by=ask.user.id)
    note = "league-extended-banks" if season.fixtures else "league-extended"
    await ask.reply(message(ask, season, ask.say(note)))


@action("league-renew", Ack.UPDATE)
async def _renew(ask: Ask, league_id: str, wanted: str) -> None:
    async with access.changing(ask, league_id) as (_, season):
        season.require_live()
        season.league.renews = wanted == "1"
    await ask.reply(message(ask, season))


@action("league-choose", Ack.UPDATE)
async def _choose(ask: Ask, league_id: str) -> None:
    season, label = await _live(ask, league_id), ask.label
    present = sorted((e for e in season.entrants if not e.gone), key=lambda e: e.name.casefold())
    people = [option(e.name or label("scores-nameless"), e.user_id or 0) for e in present]
    pages = (people[at : at + MENU_OPTIONS] for at in range(0, len(people), MENU_OPTIONS))
    rows: list[Row] = [
        [_ask_remove.menu(_range_of(page), page, league_id, number)]
        for number, page in enumerate(pages)
    ]
    rows.append([_back.button(label("league-back"), league_id)])
    await ask.reply(Message(ask.say("league-remove-whom"), rows))


def _range_of(page: list[discord.SelectOption]) -> str:
    return " … ".join(dict.fromkeys((page[0].label, page[-1].label)))


@action("league-ask-remove", Ack.UPDATE)
async def _ask_remove(ask: Ask, league_id: str, _page: str) -> None:
    season, user_id = await _live(ask, league_id), int(ask.chosen[0])
    if (entrant := season.entrant(user_id)) is None:
        raise Refusal("league-they-are-not-in")
    key = "league-remove-question" if season.fixtures else "league-remove-entry-question"
    row = [
        _remove.button(
            ask.label("league-remove-yes"), league_id, user_id, style=ButtonStyle.danger
        ),
        _back.button(ask.label("league-back"), league_id),
    ]
    costly = await managing.costs_own_place(ask.store, season, entrant, by=ask.user.id)
    cost = _cost(ask, season, "league-remove-cost") if costly else None
    await ask.reply(Message(lines(ask.say(key, name=wording.player(entrant)), cost), [row]))


def _cost(ask: Ask, season: Season, once_started: str) -> str:
    return ask.say(once_started if season.fixtures else "league-sign-up-cost")


@action("league-remove", Ack.UPDATE)
async def _remove(ask: Ask, league_id: str, user_id: str) -> None:
    async with access.changing(ask, league_id) as (session, season):
        await managing.drop(ask.store, session, season, int(user_id), by=ask.user.id)
    await ask.reply(message(ask, season, ask.say("done")))


@action("league-ask-cancel", Ack.UPDATE)
async def _ask_cancel(ask: Ask, league_id: str) -> None:
    season = await _live(ask, league_id)
    row = [
        _cancel.button(ask.label("league-cancel"), league_id, style=ButtonStyle.danger),
        _back.button(ask.label("league-back"), league_id),
    ]
    question = ask.say("league-cancel-question", tables=len(season.unfinished))
    costly = await managing.cancelling_costs_own_place(ask.store, season, by=ask.user.id)
    cost = _cost(ask, season, "league-cancel-cost") if costly else None
    await ask.reply(Message(lines(question, cost), [row]))


@action("league-cancel", Ack.UPDATE)
async def _cancel(ask: Ask, league_id: str) -> None:
    async with access.changing(ask, league_id) as (session, season):
        await managing.cancel(ask.store, session, season, by=ask.user.id)
    await ask.reply(Message(ask.say("league-cancelled")))
