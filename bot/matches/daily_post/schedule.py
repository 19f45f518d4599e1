"""When a server gets its post: at its chosen hour, once a day at most, and weekly if nobody plays.

The day's post is noted as made in the transaction that queues its letter, and the letter is good
for that UTC day alone. So neither a restart nor a backlog can give two.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from bot.core.errors import Refusal
from bot.matches.durations import HOUR, WEEK, day_of
from bot.matches.store import Store
from bot.model.notices import ChannelNotice
from bot.model.people import DailyPost, Person
from bot.storage import daily_posts, outbox
from bot.storage.file.session import Session
from bot.storage.outbox import ToChannel

# The topics of the letters. Their subject is the UTC day.
DAILY = "daily-post"
ROUND_UP = "round-up"

# A post just before midnight is not followed by one just after it.
_LEAST_GAP = 12 * HOUR


def may_post(post: DailyPost, moment: int) -> bool:
    """Whether a moment is on a later day than the last post, both locally and for the puzzles."""
    last = post.posted_at
    return (
        moment >= last + _LEAST_GAP
        and day_of(moment) > day_of(last)
        and _local(post, moment).date() > _local(post, last).date()
    )


def next_hour(post: DailyPost, after: int) -> int:
    """The next time that the chosen hour comes round and a post may be made.

    An hour that daylight saving skips falls an hour later, and one that it repeats comes once.
    """
    local = _local(post, after)
    today = datetime.combine(local.date(), time(post.hour), local.tzinfo)
    moments = (int((today + timedelta(days)).timestamp()) for days in count())
    return next(moment for moment in moments if moment > after and may_post(post, moment))


def _local(post: DailyPost, moment: int) -> datetime:
    return datetime.fromtimestamp(moment, ZoneInfo(post.time_zone))


async def look(store: Store, guild_id: int) -> DailyPost | None:
    """A server's daily post, if it is on."""
    async with store.database.reading(consistent=False) as session:
        post = await daily_posts.load(session, guild_id)
    return post if post and post.channel_id else None


async def turn_on(store: Store, place: ToChannel, manager: Person, language: str) -> DailyPost:
    """Turn the post on in a channel, or move it there. One that was off posts now, if it may.

    The first time, it takes the present hour in the manager's own time zone.
    """
    async with store.writing() as session:
        now, post = store.now(), await daily_posts.load(session, place.guild_id)
        if post is None:
            post = DailyPost(place.guild_id, language, manager.time_zone)
            post.hour = _local(post, now).hour
        if post.channel_id is None:
            post.week_began_at = now
            post.due = now if may_post(post, now) else next_hour(post, now)
        post.channel_id, post.manager_id = place.channel_id, manager.user_id
        post.language, post.set_at, post.refused = language, now, False
        await daily_posts.save(session, post)
    return post


@asynccontextmanager
async def change(store: Store, guild_id: int) -> AsyncIterator[DailyPost]:
    """A post that is on, to change. Its next hour is then worked out again. Raises Refusal."""
    async with store.writing() as session:
        post = await daily_posts.load(session, guild_id)
        if post is None or post.channel_id is None:
            raise Refusal("daily-post-off")
        yield post
        post.due = next_hour(post, store.now()) if post.channel_id else None
        await daily_posts.save(session, post)


async def note_posted(store: Store, guild_id: int) -> None:
    """Count the gap to the next post from now, since this one may have been held up."""
    with suppress(Refusal):
        async with change(store, guild_id) as post:
            post.posted_at, post.refused = store.now(), False


async def note_refused(store: Store, place: ToChannel, *, deleted: bool) -> None:
    """Turn the post off if its channel is gone. Otherwise it is tried again when next due."""
    with suppress(Refusal):
        async with change(store, place.guild_id) as post:
            if post.channel_id == place.channel_id:
                post.refused = True
                if deleted:
                    post.channel_id = post.manager_id = None


async def run(store: Store) -> int | None:
    """Queue the post that is due first, and give the time at which to be called again, if any."""
    if store.downtime.running:
        return store.downtime.resumes_at
    async with store.database.reading(consistent=False) as session:
        first = await daily_posts.next_due(session)
    if first is None or first[1] > store.now():
        return first and first[1]
    async with store.writing() as session:
        post, now = await daily_posts.load(session, first[0]), store.now()
        if post and post.channel_id:
            if topic := await _topic(session, post, now):
                post.posted_at = now
                post.week_began_at = now if topic == ROUND_UP else post.week_began_at
                place = ToChannel(post.guild_id, post.channel_id)
                await outbox.add_bulletin(session, place, ChannelNotice(topic, day_of(now)), now)
            post.due = next_hour(post, now)
            await daily_posts.save(session, post)
    return store.now()


async def _topic(session: Session, post: DailyPost, now: int) -> str | None:
    """Which post to make now, if any."""
    if not may_post(post, now):
        return None
    if day_of(now) >= day_of(post.week_began_at + WEEK):
        return ROUND_UP
    since, guild_id = now - WEEK, post.guild_id
    lively = (
        post.set_at > since
        or await daily_posts.anyone_tried_a_puzzle(session, guild_id, day_of(since))
        or await daily_posts.anyone_moved(session, guild_id, since)
    )
    return DAILY if lively else None
