"""Counting a finished match: its result, its records, and the ratings and totals that it moves."""

from collections.abc import Sequence

from bot.matches import kinds
from bot.matches.scores import placings, ratings
from bot.matches.table import Table
from bot.storage import leaderboards, results, tallies, visibility
from bot.storage.file.session import Session
from bot.storage.results import NOWHERE, Placing, Record, Result


async def count(session: Session, table: Table) -> None:
    """Part of the transaction that finishes the match, so it is counted exactly once."""
    match = table.match
    if not kinds.policy(match).counted or await results.load(session, match.id) is not None:
        return
    result = placings.result_of(table)
    await enter(session, result, placings.placings_of(table, result.verdict))
    if kinds.closes_at(match) and placings.is_unaided(table, 0):
        await leaderboards.rank_try(session, match.id, result.verdict.scores[0])


async def enter(session: Session, result: Result, placed: Sequence[Placing]) -> None:
    await _mark_records(session, placed)
    if result.rated:
        await ratings.rate(session, placed)
    await results.add(session, result, placed)
    private = await visibility.is_private(session, result.match_id)
    await tallies.add(session, result, placed, private=private)


async def _mark_records(session: Session, placed: Sequence[Placing]) -> None:
    """A first score has beaten nothing, so it is no record. Only a winner sets a server's."""
    entrants = [(p, p.score) for p in placed if p.variant and p.score is not None]
    for placing, score in entrants:
        own = await tallies.personal_best(session, placing)
        if own is not None and score > own:
            placing.record = Record.PERSONAL
        if placing.guild_id != NOWHERE and placing.place == 1:
            best = await results.server_best(session, placing)
            if best is not None and score > best:
                placing.record = Record.SERVER
