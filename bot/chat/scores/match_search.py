"""Which match a lookup is about: the lists, and the suggestions for `match:`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.chat.kit import describe
from bot.chat.kit.ask import Ask
from bot.chat.kit.slash import Argument
from bot.chat.kit.text import shorten
from bot.chat.scores import audience
from bot.core.errors import Refusal
from bot.core.phrases import Phrase, Say
from bot.matches import days
from bot.storage import listings, tallies, visibility
from bot.storage.database import Session
from bot.storage.listings import LONGEST, Listing, Search
from bot.storage.rows import Status

_NAMESAKES = 4
_MATCH_ID = re.compile(r"[0-9a-f]{12}")


async def here(ask: Ask) -> str | None:
    async with ask.club.database.reading() as session:
        return await listings.last_begun_in(session, ask.channel_id)


async def in_channels(session: Session, search: Search, channels: Sequence[int]) -> list[str]:
    running = await search.running_in(session, channels)
    return _joined(running, await search.latest_in(session, channels))


async def of_people(session: Session, search: Search, user_ids: Sequence[int]) -> list[str]:
    running = await search.running_of(session, user_ids)
    return _joined(running, await search.finished_by(session, user_ids))


async def meant(ask: Ask, typed: str) -> str:
    """The match that was picked from the suggestions, or else the first that fits the text."""
    found = await _found(ask, typed)
    if not found:
        raise Refusal("no-such-match")
    return found[0].id


def title(match: Listing) -> Phrase:
    game = describe.title(match.game)
    return Phrase("daily-title", game=game, day=match.daily) if match.daily else game


def brief(match: Listing, say: Say) -> str:
    """Plain text for a menu or a suggestion, of 100 characters at most."""
    when = say("scores-running") if match.status is Status.PLAYING else days.day_of(match.active_at)
    heading = say(title(match)) if match.daily else f"{say(title(match))} · {when}"
    room = (96 - len(heading)) // len(match.seats) - len(" 123, ")
    scores = (f"{shorten(describe.name(seat, say), room)} {seat.score}" for seat in match.seats)
    return f"{heading} · {', '.join(scores)}"


async def _suggest(ask: Ask, typed: str) -> dict[str, str]:
    return {match.id: brief(match, ask.label) for match in await _found(ask, typed)}


async def _found(ask: Ask, typed: str) -> list[Listing]:
    sight = await audience.asker(ask)
    search, name = _read(ask, Search(sight), typed)
    async with ask.club.database.reading() as session:
        if _MATCH_ID.fullmatch(name) and await visibility.sees(session, sight, name):
            found = [name]
        elif name:
            people = await tallies.called(session, sight.guild_id or 0, name, _NAMESAKES)
            running = await search.running_in(session, sight.channels, name)
            found = _joined(running, await of_people(session, search, people))
        else:
            found = await in_channels(session, search, sight.channels)
        return await listings.load(session, found)


def _read(ask: Ask, search: Search, typed: str) -> tuple[Search, str]:
    """Take a game's title and a day out of what was typed. The rest is part of a name."""
    games = {ask.label(describe.title(game)).casefold(): game for game in ask.club.games}
    name = []
    for word in typed.split():
        if word.casefold() in games:
            search = replace(search, game=games[word.casefold()])
            continue
        with suppress(ValueError, OverflowError):
            search = replace(search, before=days.end_of(word))
            continue
        name.append(word)
    return search, " ".join(name)


def _joined(running: Sequence[str], others: Sequence[str]) -> list[str]:
    """Running matches come first, but leave some room for the rest."""
    first = running[: LONGEST - min(len({*others} - {*running}), LONGEST // 3)]
    return list(dict.fromkeys([*first, *(m for m in others if m not in running)]))[:LONGEST]


MATCH = Argument("argument-match", suggest=_suggest)
