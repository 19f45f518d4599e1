"""`/review`: asking for the computer's opinion of a match, and showing its progress."""

from collections.abc import Callable
from contextlib import suppress

import discord

from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, lines
from bot.chat.kit.services import Services
from bot.chat.kit.slash import Command
from bot.chat.learn import review_pages, review_retry
from bot.chat.learn.review_pages import OPEN, PAGE, heading, load
from bot.chat.scores import match_search
from bot.core.errors import Refusal
from bot.matches.durations import MINUTE
from bot.matches.learn import reviews
from bot.matches.learn.reviews import Review

# It declares the actions of a page's buttons on being imported.
_WITH_ACTIONS = (review_retry,)

_MOVED_ON = "review_moved_on"
# Discord lets a reply be edited for 15 minutes.
_WATCHED_FOR = 13 * MINUTE
_SECONDS_BETWEEN_EDITS = 3
_BAR_LENGTH = 10


async def _review(ask: Ask, match: str | None = None) -> None:
    match_id = await match_search.finished_or_latest(ask, match)
    if match_id is None:
        raise Refusal("review-none")
    await _show(ask, match_id)


async def _show(ask: Ask, match_id: str, index: str | None = None, page: str = "0") -> None:
    """Show a page once the review is ready. `index` names the player by any move of theirs."""
    review = await load(ask, match_id, index)
    if not review.complete:
        if not await _wait_for(ask, review):
            return
        # Minutes may have passed, in which the match may have gone out of sight.
        review = await load(ask, match_id, index)
    await ask.reply(await review_pages.page(ask, review, int(page)))


_open = action(OPEN, Ack.PRIVATE)(_show)
_turn = action(PAGE, Ack.UPDATE)(_show)

REVIEW = Command("review", _review, [match_search.FINISHED_MATCH])


async def work(client: discord.Client, services: Services) -> int | None:
    """Judge the next queued move and wake those who watch. It is the work of a `Chore`."""
    if not await services.reviewer.work(services.store, services.thinker):
        return None
    client.dispatch(_MOVED_ON)
    return services.store.now()


async def _wait_for(ask: Ask, review: Review) -> bool:
    """Request a review and show its progress. False if the reply is left at Refresh instead."""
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
    ends, next_edit = now() + _WATCHED_FOR, 0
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
