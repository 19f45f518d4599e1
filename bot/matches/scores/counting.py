"""Counting a finished match, with its records, ratings and totals, and making its end known."""

from collections.abc import Sequence

from bot.matches import kinds
from bot.matches.scores import earnings, ratings
from bot.matches.table import Table
from bot.model.match import Status
from bot.model.notices import ChannelNotice, ShowLobby
from bot.model.results import NOWHERE, Part, Placing, Record, Why
from bot.storage import leaderboards, outbox, preferences, results, tallies, visibility
from bot.storage.file.session import Session
from bot.storage.outbox import ToChannel

# The topic of the notice that posts a result in the results channel.
RESULT = "result"


async def count(session: Session, table: Table) -> None:
    """Store a result, exactly once, in the transaction that ends its match.

    An abandoned match has one only if somebody had forfeited, since leaving is final.
    """
    match = table.match
    if table.outcome or not kinds.policy(match).counted:
        return
    outcome = earnings.of(table)
    result, placed = outcome.result, outcome.placings
    if match.status is Status.ABANDONED and not any(map(_forfeited, placed)):
        return
    table.outcome = outcome
    await _mark_records(session, placed)
    if result.rated:
        await ratings.rate(session, placed)
    await results.add(session, result, placed)
    await tallies.add(
        session, result, placed, private=await visibility.is_private(session, match.id)
    )
    if kinds.closes_at(match) and placed[0].variant:
        await leaderboards.rank_try(session, match.id, result.verdict.scores[0])


def _forfeited(placing: Placing) -> bool:
    removed = placing.earned is not None and placing.earned.why is Why.REMOVED
    return placing.part is Part.LEFT and not removed


async def _mark_records(session: Session, placed: Sequence[Placing]) -> None:
    """Mark the scores that beat an earlier best. Only a winner sets a server's record."""
    entrants = [(p, p.score) for p in placed if p.variant and p.score is not None]
    for placing, score in entrants:
        own = await tallies.personal_best(session, placing)
        if own is not None and score > own:
            placing.record = Record.PERSONAL
        if placing.guild_id != NOWHERE and placing.place == 1:
            best = await results.server_best(session, placing)
            if best is not None and score > best:
                placing.record = Record.SERVER


async def announce(session: Session, table: Table) -> None:
    """Show a match's end in its lobby's message, and its result in the results channel."""
    match = table.match
    if match.lobby_id is not None:
        table.tell(ShowLobby())
    if match.status is not Status.FINISHED or match.guild_id is None or kinds.in_dm(match):
        return
    channel_id = (await preferences.server(session, match.guild_id)).results_channel_id
    if channel_id is not None and channel_id != match.thread_id:
        address = ToChannel(match.guild_id, channel_id)
        await outbox.add_bulletin(session, address, ChannelNotice(RESULT, match.id), table.now)
