"""Asking for a review, and showing its progress until it is ready."""

from collections.abc import Callable
from contextlib import suppress

import discord

from bot.chat.kit.ask import Ask
from bot.chat.kit.message import Message, lines
from bot.chat.kit.services import Services
from bot.chat.learn.review_parts import PAGE, heading
from bot.matches.durations import MINUTE
from bot.matches.learn import reviews
from bot.matches.learn.reviews import Review

_MOVED_ON = "review_moved_on"
# Discord lets a reply be edited for 15 minutes.
WATCHED_FOR = 13 * MINUTE
_SECONDS_BETWEEN_EDITS = 3
_BAR_LENGTH = 10


async def work(client: discord.Client, services: Services) -> int | None:
    """The background work of reviews, for a `Chore`."""
    if not await services.reviewer.work(services.store, services.thinker):
        return None
    client.dispatch(_MOVED_ON)
    return services.store.now()


async def wait_for(ask: Ask, review: Review) -> bool:
    """True once it is complete. Otherwise the reply is left with a button that leads back."""
    reviewer, store = ask.services.reviewer, ask.store
    if not await ask.acknowledge():
        return False
    if not _under_way(review):
        # Room is checked first, so that a full queue does not use up the asker's allowance.
        await reviewer.require_room(store)
        ask.services.reviews.spend(ask.user.id, store.now())
        await reviewer.request(store, review)
    # A press on Refresh takes over, or two watchers would write to one message.
    with reviewer.watching((ask.user.id, review.table.match.id, review.player.moves[0])) as latest:
        return await _watch(ask, review, latest)


async def _watch(ask: Ask, review: Review, latest: Callable[[], bool]) -> bool:
    reviewer, now = ask.services.reviewer, ask.store.now
    ends, next_edit = now() + WATCHED_FOR, 0
    while latest():
        steps = reviewer.steps
        review = await reviews.load(ask.store, review.table, ask.user.id, review.player.moves[0])
        if review.complete:
            return True
        if not _under_way(review) or now() >= ends:
            note = ask.say("review-slow" if _under_way(review) else "review-failed")
            await ask.reply(_progress(ask, review, note))
            break
        if now() >= next_edit:
            await ask.reply(_progress(ask, review, ask.say("review-kept")))
            next_edit = now() + _SECONDS_BETWEEN_EDITS
        if reviewer.steps == steps:
            with suppress(TimeoutError):
                await ask.interaction.client.wait_for(_MOVED_ON, timeout=max(ends - now(), 1))
    return False


def _under_way(review: Review) -> bool:
    return len(review.judgements) + review.waiting == len(review.player.moves)


def _progress(ask: Ask, review: Review, note: str) -> Message:
    done, moves = len(review.judgements), review.player.moves
    filled = _BAR_LENGTH * done // len(moves)
    bar = "▰" * filled + "▱" * (_BAR_LENGTH - filled)
    text = lines(
        heading(review, ask.say),
        ask.say("review-progress", bar=bar, done=done, moves=len(moves)),
        ask.say("review-ahead", moves=review.ahead) if review.ahead else None,
        note,
    )
    refresh = PAGE.button(ask.label("button-review-refresh"), review.table.match.id, moves[0], 0)
    return Message(text, [[refresh]])
