"""`/score`: one match item by item, or a list of matches."""

from collections.abc import Sequence
from dataclasses import replace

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
from bot.chat.scores import match_search, replay, result_text
from bot.chat.scores.sharing import Lookup
from bot.core.phrases import Phrase, Say, UserText
from bot.matches import whereabouts
from bot.matches.scores import earnings, lookups
from bot.matches.scores.lookups import Sealed
from bot.matches.table import Table
from bot.model.match import Status
from bot.storage.listings import Listing
from bot.storage.visibility import Sight
from bot.words import Words

_PER_PAGE = 5
# What is left of a message after its heading and the line that says who shared it.
_ENTRY_LENGTH = (MESSAGE_LENGTH - 150) // _PER_PAGE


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
    return Message(text, [buttons] if table.position.moves else [], [picture])


async def _totals(ask: Ask, sight: Sight, match_id: str, why: Phrase) -> Message:
    table, say = await lookups.table(ask.store, sight, match_id, totals_only=True), ask.say
    return Message(lines(result_text.heading(table, say), describe.scores(table, say), say(why)))


async def _chart(ask: Ask, sight: Sight, match_id: str) -> Message:
    table, say = await lookups.table(ask.store, sight, match_id), ask.say
    picture = await ask.services.studio.chart(table, ask.language)
    text = lines(result_text.heading(table, say), describe.scores(table, say))
    return Message(text, [], [picture])


async def _many(ask: Ask, sight: Sight, player: str, number: str) -> Message:
    """One person's matches or, with none named, the channel's or else the asker's."""
    user_id = int(player or ask.user.id)
    found = [] if player else await lookups.in_channel(ask.store, sight, places.parent_id(ask))
    heading = Phrase("scores-of-player", who=mention(user_id))
    if found and sight.guild_id is not None:
        heading = Phrase("scores-of-channel")
    found = found or await lookups.of_person(ask.store, sight, user_id)
    pages = -(-len(found) // _PER_PAGE)
    at = max(min(int(number), pages - 1), 0)
    shown = await lookups.listed(ask.store, found[at * _PER_PAGE :][:_PER_PAGE])
    if not shown:
        empty = Phrase("scores-none-of", who=mention(user_id)) if player else "scores-none"
        return Message(ask.say(empty))
    options = [option(match_search.brief(match, ask.label), match.id) for match in shown]
    return Message(
        lines(ask.say(heading), *(_entry(match, ask.say) for match in shown)),
        [
            [look_into.menu(ask.label("scores-open"), options)],
            pager(MANY.turn, ask, at, pages, player),
        ],
    )


def _entry(match: Listing, say: Say) -> str:
    place = "" if match.kind.personal else f" · <#{match.thread_id}>"
    standing = say(_standing(match.status, match.active_at))
    about = f"-# {say(describe.match_name(match))} · {standing}{place}"
    names = SeatNames(match.seats, match.events, say).credited()
    # Names full of Markdown's signs take twice their length once they are escaped.
    for length in (max(map(len, names)), 16, 8):
        entry = lines(_scores(match, [UserText(shorten(n, length)) for n in names], say), about)
        if len(entry) < _ENTRY_LENGTH:
            break
    return entry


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
    await ONE.answer(ask, ask.chosen[0])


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
