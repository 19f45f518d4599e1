"""Has the worker judge the moves that reviews are waiting for, one at a time and behind play."""

import logging
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

import msgspec

from bot.core.errors import Refusal
from bot.core.review import Judgement, Retry, as_json, judge, judge_retry, question
from bot.matches.computer.thinker import Thinker, WorkerFailed
from bot.matches.learn.reviews import Review, before
from bot.matches.store import Store
from bot.storage import matches, reviews
from bot.storage.file.database import StorageFailure

log = logging.getLogger(__name__)

# About a quarter of an hour's work.
MOST_MOVES_WAITING = 1000


class Reviewer:
    def __init__(self) -> None:
        # How many moves have left the queue, judged or not.
        self.steps = 0
        # Every commit calls `work`, which skips its query while these two counts are equal.
        self._requests, self._requests_done = 1, 0
        self._watchers: dict[Hashable, object] = {}

    async def require_room(self, store: Store) -> None:
        async with store.database.reading(consistent=False) as session:
            if await reviews.count_waiting(session) >= MOST_MOVES_WAITING:
                raise Refusal("review-busy")

    async def request(self, store: Store, review: Review) -> None:
        async with store.writing() as session:
            await reviews.request(session, review.table.match.id, review.player.moves)
        self._requests += 1

    async def work(self, store: Store, thinker: Thinker) -> bool:
        """Judge one move. False if there is nothing to do until the next commit."""
        if (requests := self._requests) == self._requests_done:
            return False
        async with store.database.reading(consistent=False) as session:
            waiting = await reviews.next_waiting(session)
            live = await matches.next_on(session, "think_at")
        if waiting is None:
            self._requests_done = requests
        if waiting is None or (live and live[1] <= store.now()):
            return False
        await _judge(store, thinker, *waiting)
        self.steps += 1
        return True

    @contextmanager
    def watching(self, key: Hashable) -> Iterator[Callable[[], bool]]:
        """Become the watcher for a key. Gives a test of whether a later one has taken over."""
        mine = self._watchers[key] = object()
        try:
            yield lambda: self._watchers.get(key) is mine
        finally:
            if self._watchers.get(key) is mine:
                del self._watchers[key]


async def judge_try(store: Store, thinker: Thinker, review: Review, index: int, move: str) -> Retry:
    """The opinion of another legal move in place of a judged one. Raises Refusal."""
    original = review.judgement(index)
    if move == original.best:
        return Retry(gain=original.loss, loss=0.0, accepted=True)
    if move == original.played:
        return Retry(gain=0.0, loss=original.loss, accepted=False)
    asked = question(before(review.table, index), original.played)
    try:
        answer = await thinker.analyse(as_json, judge_retry, asked, original.best, move)
    except WorkerFailed as error:
        log.warning("A second try could not be judged: %s", error)
        raise Refusal("retry-not-judged") from None
    finally:
        # Nothing is committed, but whatever stops an idle worker must learn that one is running.
        store.on_change()
    return msgspec.json.decode(answer, type=Retry)


async def _judge(store: Store, thinker: Thinker, match_id: str, index: int) -> None:
    try:
        table = await store.look(match_id)
        played = table.position.moves[index]
        answer = await thinker.analyse(as_json, judge, question(before(table, index), played))
        judgement = msgspec.json.decode(answer, type=Judgement)
    except StorageFailure:
        raise
    except Exception as error:
        # One match must not hold up the others. A refusal means that it has just been erased.
        if not isinstance(error, Refusal):
            log.error("Match %s could not be reviewed: %r", match_id, error)
        async with store.writing() as session:
            await reviews.give_up(session, match_id)
    else:
        async with store.writing() as session:
            await reviews.save(session, match_id, judgement)
