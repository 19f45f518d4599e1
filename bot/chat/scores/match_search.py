"""Which match a lookup is about: the lists, and the suggestions for `match:`."""

from contextlib import suppress
from dataclasses import replace

from bot.chat.kit import describe, visibility
from bot.chat.kit.ask import Ask
from bot.chat.kit.seat_names import SeatNames
from bot.chat.kit.slash import Argument
from bot.chat.kit.text import shorten
from bot.core.errors import Refusal
from bot.core.phrases import Say
from bot.drawing.text import figure
from bot.matches import durations, whereabouts
from bot.matches.scores import lookups
from bot.model.match import Status
from bot.storage.listings import Listing, Search

_LONGEST_TITLE = 36


async def require_no_lobby(ask: Ask) -> None:
    if await whereabouts.occupying(ask.store, ask.channel_id):
        raise Refusal("not-started")


async def meant_or_latest(ask: Ask, typed: str | None) -> str | None:
    """With nothing typed, the match that is played here, or else the asker's latest."""
    if typed is not None:
        return await meant(ask, typed)
    if match_id := await whereabouts.last_begun_in(ask.store, ask.channel_id):
        return match_id
    await require_no_lobby(ask)
    return await lookups.latest_of(ask.store, await visibility.asker(ask), ask.user.id)


async def meant(ask: Ask, typed: str) -> str:
    """The match that was picked from the suggestions, or else the first that fits the text."""
    found = await _found(ask, typed)
    if not found:
        raise Refusal("no-such-match")
    return found[0].id


async def finished_or_latest(ask: Ask, typed: str | None) -> str | None:
    """Like `meant_or_latest`, but it passes over a running match if a finished one fits."""
    if typed is None:
        latest = await lookups.latest_of(ask.store, await visibility.asker(ask), ask.user.id)
        here = await whereabouts.last_begun_in(ask.store, ask.channel_id)
        found = await lookups.listed(ask.store, [each for each in (here, latest) if each])
    elif not (found := await _found(ask, typed)):
        raise Refusal("no-such-match")
    return next((match.id for match in (*_finished(found), *found)), None)


def brief(match: Listing, say: Say) -> str:
    """Plain text for a menu or a suggestion, of 100 characters at most."""
    when = (
        say("scores-running")
        if match.status is Status.PLAYING
        else durations.day_of(match.active_at)
    )
    heading = shorten(say(describe.match_name(match)), _LONGEST_TITLE)
    # A daily deal's title has its day already.
    heading += "" if match.daily else f" · {when}"
    room = max((96 - len(heading)) // len(match.seats) - len(" 123, "), 3)
    named = zip(SeatNames(match.seats, match.events, say).credited(), match.seats, strict=True)
    scores = ", ".join(f"{shorten(name, room)} {figure(seat.score)}" for name, seat in named)
    return shorten(f"{heading} · {scores}", 100)


async def _suggest(ask: Ask, typed: str) -> dict[str, str]:
    return {match.id: brief(match, ask.label) for match in await _found(ask, typed)}


async def _suggest_finished(ask: Ask, typed: str) -> dict[str, str]:
    return {match.id: brief(match, ask.label) for match in _finished(await _found(ask, typed))}


def _finished(found: list[Listing]) -> list[Listing]:
    return [match for match in found if match.status is Status.FINISHED]


async def _found(ask: Ask, typed: str) -> list[Listing]:
    return await lookups.fitting(ask.store, *_read(ask, Search(await visibility.asker(ask)), typed))


def _read(ask: Ask, search: Search, typed: str) -> tuple[Search, str]:
    """Take a game's title and a day out of what was typed. The rest names a match or player."""
    games = {ask.label(describe.title(game)).casefold(): game for game in ask.store.games}
    name = []
    for word in typed.split():
        if game := games.get(word.casefold().strip("()")):
            search = replace(search, game=game)
            continue
        with suppress(ValueError, OverflowError):
            search = replace(search, before=durations.end_of(word))
            continue
        name.append(word)
    return search, " ".join(name)


MATCH = Argument("argument-match", suggest=_suggest)
FINISHED_MATCH = Argument("review-argument-match", suggest=_suggest_finished)
