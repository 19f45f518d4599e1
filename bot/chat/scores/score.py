"""`/score`: one match item by item, or a list of matches."""

from collections.abc import Sequence
from dataclasses import replace
from heapq import merge

import discord
from discord.ui import Button, View

from bot.chat.kit import describe, places, visibility
from bot.chat.kit.actions import action, pager
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, lines, option
from bot.chat.kit.seat_names import SeatNames
from bot.chat.kit.slash import Argument, Command
from bot.chat.kit.studio import Studio
from bot.chat.kit.text import MESSAGE_LENGTH, markdown, mention, relative, shorten
from bot.chat.scores import match_search, replay, result_text, scorecard, scorecard_draft
from bot.chat.scores.sharing import Lookup
from bot.core.phrases import Phrase, Say, UserText
from bot.matches import whereabouts
from bot.matches.scores import earnings, lookups, scorecards
from bot.matches.scores.lookups import Sealed
from bot.matches.table import Table
from bot.model.match import Status
from bot.model.scorecards import Scorecard
from bot.storage.listings import Listing
from bot.storage.visibility import Sight
from bot.words import Words

_PER_PAGE = 5
# What is left of a message after its heading and the line that says who shared it.
_ENTRY_LENGTH = (MESSAGE_LENGTH - 150) // _PER_PAGE
# In the menu, this tells a real table's scorecard from a match.
_CARD = "card-"


def sheet_button(label: Say, match_id: str) -> Button[View]:
    return _show_sheet.button(label("scores-sheet-button"), match_id, emoji="🧮")


def chart_button(label: Say, match_id: str) -> Button[View]:
    return _show_chart.button(label("scores-chart-button"), match_id, emoji="📈")


async def _score(ask: Ask, player: discord.User | None = None, match: str | None = None) -> None:
    if match is not None:
        await ONE.answer(ask, await match_search.meant(ask, match))
    elif player is not None:
        await MANY.answer(ask, str(player.id), "0")
    elif match_id := await _match_here(ask):
        await ONE.answer(ask, match_id)
    else:
        await MANY.answer(ask, "", "0")


async def _match_here(ask: Ask) -> str | None:
    """The match played here. In a DM, one that has ended yields to those running elsewhere."""
    match_id = await whereabouts.last_begun_in(ask.store, ask.channel_id)
    if ask.guild_id is None:
        running = await lookups.running_of(ask.store, await visibility.asker(ask), ask.user.id)
        if running and match_id not in running:
            return None
    if match_id is None:
        await match_search.require_no_lobby(ask)
    return match_id


async def _one(ask: Ask, sight: Sight, match_id: str) -> Message:
    try:
        table = await lookups.table(ask.store, sight, match_id)
    except Sealed as seal:
        return await _totals(ask, sight, match_id, seal.phrase)
    match, game, say = table.match, table.game, ask.say
    view = table.position.view
    playing = match.status is Status.PLAYING
    standing = game.narrator.progress(view) if playing else _standing(match.status, match.active_at)
    text = lines(
        f"{result_text.heading(table, say)} · {say(standing)}",
        result_text.winner(table, say),
        result_text.items(table, say),
        *result_text.reasons(table, say),
        say("scores-so-far") if match.status.under_way else None,
    )
    picture = await ask.services.studio.score(table, ask.language)
    buttons = [replay.button(ask.label, match_id), chart_button(ask.label, match_id)]
    rows = [buttons] if table.position.moves else []
    if match.thread_id == ask.channel_id and not match.status.under_way:
        rows.append([scorecard_draft.button(ask.label)])
    return Message(text, rows, [picture])


async def _totals(ask: Ask, sight: Sight, match_id: str, why: Phrase) -> Message:
    table, say = await lookups.table(ask.store, sight, match_id, totals_only=True), ask.say
    return Message(lines(result_text.heading(table, say), describe.scores(table, say), say(why)))


async def _chart(ask: Ask, sight: Sight, match_id: str) -> Message:
    table, say = await lookups.table(ask.store, sight, match_id), ask.say
    picture = await ask.services.studio.chart(table, ask.language)
    text = lines(result_text.heading(table, say), describe.scores(table, say))
    return Message(text, [], [picture])


async def _many(ask: Ask, sight: Sight, player: str, number: str) -> Message:
    """One person's matches and real tables or, with none named, the channel's or the asker's."""
    store, user_id, channel_id = ask.store, int(player or ask.user.id), places.parent_id(ask)
    found = [] if player else await lookups.in_channel(store, sight, channel_id)
    cards = [] if player else await scorecards.in_channel(store, sight, channel_id)
    heading = Phrase("scores-of-player", who=mention(user_id))
    if not (found or cards):
        found = await lookups.of_person(store, sight, user_id)
        cards = await scorecards.of_person(store, sight, user_id)
    elif sight.guild_id is not None:
        heading = Phrase("scores-of-channel")
    pages = -(-(len(found) + len(cards)) // _PER_PAGE)
    at = max(min(int(number), pages - 1), 0)
    matches: Sequence[Listing | Scorecard] = await lookups.listed(
        store, found[: (at + 1) * _PER_PAGE]
    )
    shown = [*merge(matches, cards, key=_recency, reverse=True)][at * _PER_PAGE :][:_PER_PAGE]
    scoring = [scorecard_draft.button(ask.label)]
    if not shown:
        empty = Phrase("scores-none-of", who=mention(user_id)) if player else "scores-none"
        return Message(ask.say(empty), [scoring])
    options = [_option(each, ask.label) for each in shown]
    return Message(
        lines(ask.say(heading), *(_entry(each, ask.say) for each in shown)),
        [
            [look_into.menu(ask.label("scores-open"), options)],
            pager(MANY.turn, ask, at, pages, player),
            scoring,
        ],
    )


def _recency(each: Listing | Scorecard) -> tuple[bool, int]:
    if isinstance(each, Scorecard):
        return False, each.kept_at or 0
    return each.status is Status.PLAYING, each.active_at


def _option(each: Listing | Scorecard, label: Say) -> discord.SelectOption:
    if isinstance(each, Scorecard):
        return option(scorecard.brief(each, label), _CARD + each.id)
    return option(match_search.brief(each, label), each.id)


def _entry(each: Listing | Scorecard, say: Say) -> str:
    # Names full of Markdown's signs take twice their length once they are escaped.
    for length in (_ENTRY_LENGTH, 16, 8):
        if isinstance(each, Scorecard):
            entry = scorecard.entry(each, say, length)
        else:
            entry = _match_entry(each, say, length)
        if len(entry) < _ENTRY_LENGTH:
            break
    return entry


def _match_entry(match: Listing, say: Say, length: int) -> str:
    place = "" if match.kind.personal else f" · <#{match.thread_id}>"
    standing = say(_standing(match.status, match.active_at))
    names = SeatNames(match.seats, match.events, say).credited()
    return lines(
        _scores(match, [UserText(shorten(name, length)) for name in names], say),
        f"-# {say(describe.match_name(match))} · {standing}{place}",
    )


def _scores(match: Listing, names: Sequence[UserText], say: Say) -> str:
    """A match's names and scores in one line: by place, if it has a result."""
    placed = match.places if match.places and len(names) > 1 else [0] * len(names)
    return " · ".join(
        "🏆 " * (placed[seat.number] == 1)
        + say("name-and-score", name=names[seat.number], score=str(seat.score))
        for seat in sorted(match.seats, key=lambda seat: placed[seat.number])
    )


def _standing(status: Status, since: int) -> Phrase:
    return Phrase("scores-standing", status=status.value, when=relative(since))


@action("look-into", Ack.PRIVATE)
async def look_into(ask: Ask) -> None:
    (chosen,) = ask.chosen
    lookup = scorecard.ONE if chosen.startswith(_CARD) else ONE
    await lookup.answer(ask, chosen.removeprefix(_CARD))


@action("score-sheet", Ack.PRIVATE)
async def _show_sheet(ask: Ask, match_id: str) -> None:
    await ONE.answer(ask, match_id)


@action("score-chart", Ack.PRIVATE)
async def _show_chart(ask: Ask, match_id: str) -> None:
    await _CHART.answer(ask, match_id)


_CHART = Lookup("chart", _chart)
ONE = Lookup("score", _one)
MANY = Lookup("scores", _many)
SCORE = Command("score", _score, [Argument("argument-player", discord.User), match_search.MATCH])


def result(table: Table) -> Message:
    """An ended match outside its thread: in place of its lobby, and in the results channel."""
    match, say, label = table.match, markdown(table.match.language), Words(table.match.language)
    verdict = earnings.verdict_of(table)
    in_thread = match.thread_id not in (None, match.channel_id)
    text = lines(
        f"**{say(describe.match_name(match))}**" + f" · <#{match.thread_id}>" * in_thread,
        result_text.winner(table, say),
        say("result-none") if match.status is Status.ABANDONED else None,
        " · ".join(result_text.totals(verdict, describe.credited(table, say), say).values()),
    )
    buttons = [sheet_button(label, match.id), replay.button(label, match.id)]
    return Message(text, [buttons] if table.position.moves else [])


async def pictured_result(studio: Studio, table: Table) -> Message:
    """The result with the table as it ended."""
    picture = await studio.table(table, table.position, table.match.language)
    return replace(result(table), attachments=[picture])
