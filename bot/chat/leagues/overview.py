"""`/league standings`: a private look at one division, one's own tables, and other seasons."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.chat.kit import describe
from bot.chat.kit.actions import action, pager
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import MENU_OPTIONS, Message, Row, lines, option
from bot.chat.kit.text import MESSAGE_LENGTH
from bot.chat.leagues import access, panel, sign_up, standings, wording
from bot.chat.play import next_turn
from bot.chat.scores import result_text
from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.matches import durations
from bot.matches.leagues import season as seasons
from bot.matches.leagues.season import Season
from bot.matches.table import Table
from bot.model.leagues import Entrant, Fixture, League, Stage
from bot.model.match import Status


async def show(ask: Ask, league_id: str | None = None, division: str | None = None) -> None:
    """By default, the asker's own division of the likeliest league."""
    listed = await seasons.seen(ask.store, await access.sight(ask), MENU_OPTIONS)
    if not (league_id or listed):
        raise Refusal("league-none")
    season = await access.season(ask, league_id or listed[0].id)
    if season.fixtures:
        message = await _standings(ask, season, division)
    else:
        message = sign_up.message(season, ask.language)
    await ask.reply(replace(message, rows=[*message.rows, _seasons(ask, season, listed)]))


open_overview = action("league-view", Ack.PRIVATE)(show)
_turn = action("league-division", Ack.UPDATE)(show)


@action("league-season", Ack.UPDATE)
async def _choose(ask: Ask) -> None:
    await show(ask, ask.chosen[0])


async def _standings(ask: Ask, season: Season, division: str | None) -> Message:
    say, own, count = ask.say, season.entrant(ask.user.id), len(season.divisions)
    number = int(division) if division else own.division if own else 0
    number = max(min(number, count - 1), 0)
    above = lines(wording.heading(season, say), standings.state(season, say))
    below = lines(*(await _own_tables(ask, season, own) if own else ()), say("league-scoring"))
    table = standings.text(season, [number], say, MESSAGE_LENGTH - len(above) - len(below) - 2)
    pictures = await standings.pictures(ask.services.studio, season, [number], ask.language)
    rows = [pager(_turn, ask, number, count, season.league.id), _buttons(ask, season, own)]
    return Message(lines(above, table, below), rows, pictures)


async def _own_tables(ask: Ask, season: Season, own: Entrant) -> list[str]:
    fixtures = [fixture for fixture in season.fixtures if own.number in fixture.entrants]
    found = await ask.store.look_at_all(each.match_id for each in fixtures if each.match_id)
    tables = {table.match.id: table for table in found}
    told = [Phrase("league-your-tables"), *_table_lines(fixtures, tables, own)]
    return [ask.say(phrase) for phrase in told]


def _table_lines(
    fixtures: Sequence[Fixture], tables: dict[str, Table], own: Entrant
) -> Iterator[Phrase]:
    for fixture in fixtures:
        table, seat = tables.get(fixture.match_id or ""), fixture.entrants.index(own.number)
        finish = fixture.outcome[seat] if fixture.outcome else None
        if finish and finish.left:
            state = Phrase("league-own-left")
        elif finish and (table is None or table.match.status is Status.FINISHED):
            state = Phrase("league-own-place", place=finish.place, score=str(finish.score))
        elif table is None or not table.match.status.under_way:
            state = Phrase("league-own-void")
        elif table.seats[seat].user_id != own.user_id:
            state = Phrase("league-own-left")
        elif table.halt:
            state = describe.halt(table.halt)
        else:
            state = Phrase("league-own-turn" if table.match.mover == seat else "league-own-waiting")
        thread_id = table and table.match.thread_id
        where = (
            f"<#{thread_id}>" if thread_id else Phrase("league-own-table", number=fixture.number)
        )
        yield Phrase("league-own", table=where, state=state)


def _buttons(ask: Ask, season: Season, own: Entrant | None) -> Row:
    league, label, row = season.league, ask.label, []
    if league.stage.under_way and own and not own.gone:
        row.append(next_turn.most_urgent_button(label))
        row.append(sign_up.leave.button(label("league-leave"), league.id))
    if league.stage.under_way and access.runs(ask, season):
        row.append(panel.open_panel.button(label("league-manage"), league.id))
    if league.stage is Stage.FINISHED and (own or access.runs(ask, season)):
        again = label("league-next")
        row.append(sign_up.next_season.button(again, league.id, style=ButtonStyle.primary))
    return row


def _seasons(ask: Ask, season: Season, listed: Sequence[League]) -> Row:
    others = [league for league in listed if league.id != season.league.id]
    options = [option(ask.label(result_text.league(league)), league.id) for league in others]
    for each, league in zip(options, others, strict=True):
        day = durations.day_of(league.began_at)
        each.description = ask.label("league-listed", stage=league.stage.value, day=day)
    return [_choose.menu(ask.label("league-other-seasons"), options)] if options else []
