"""`/review`: the computer's opinion of a finished match, a move to a page."""

from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.slash import Command
from bot.chat.learn import review_pages, review_practice, review_progress, review_retry
from bot.chat.learn.review_parts import OPEN, PAGE, load
from bot.chat.scores import match_search
from bot.core.errors import Refusal

# These declare the actions of a page's buttons on being imported.
_WITH_ACTIONS = (review_practice, review_retry)


async def _review(ask: Ask, match: str | None = None) -> None:
    match_id = await match_search.finished_or_latest(ask, match)
    if match_id is None:
        raise Refusal("review-none")
    await _show(ask, match_id)


async def _show(ask: Ask, match_id: str, index: str | None = None, page: str = "0") -> None:
    """A player is named by the index of any move of theirs."""
    review = await load(ask, match_id, index)
    if not review.complete:
        if not await review_progress.wait_for(ask, review):
            return
        # Minutes may have passed, in which the match may have gone out of sight.
        review = await load(ask, match_id, index)
    await ask.reply(await review_pages.page(ask, review, int(page)))


_open = action(OPEN, Ack.PRIVATE)(_show)
_turn = action(PAGE, Ack.UPDATE)(_show)

REVIEW = Command("review", _review, [match_search.FINISHED_MATCH])
