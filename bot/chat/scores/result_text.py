"""A match's scores in words, for `/score` and the final post."""

from bot.chat.kit import describe
from bot.chat.kit.message import lines
from bot.core.phrases import Say
from bot.core.verdict import Verdict
from bot.matches.club import Club
from bot.matches.table import Table
from bot.storage import results
from bot.storage.events import Ended


async def verdict_of(club: Club, table: Table) -> Verdict:
    """A finished match keeps the result that it had, whatever becomes of the rules."""
    async with club.database.reading() as session:
        result = await results.load(session, table.match.id)
    return result.verdict if result else table.position.verdict


def items(table: Table, verdict: Verdict, say: Say) -> str:
    """Each player's score, item by item."""
    itemised = table.game.narrator.items
    return lines(
        *(
            lines(
                say("name-and-score", name=name, score=str(total)),
                "-# " + " · ".join(f"{say(item)} {points}" for item, points in itemised(breakdown)),
            )
            for name, total, breakdown in zip(
                describe.names(table, say), verdict.scores, verdict.breakdown, strict=True
            )
        )
    )


def winner(table: Table, verdict: Verdict, say: Say) -> str | None:
    names = describe.names(table, say)
    winners = tuple(names[seat] for seat in verdict.winners or ())
    if not winners:
        return None
    if isinstance(table.events[-1], Ended):
        return say("final-conceded", name=winners[0])
    if len(names) == 1:
        return say("final-solo", name=names[0], score=str(verdict.scores[0]))
    return say("final-winners", names=winners, count=len(winners))


def heading(table: Table, say: Say) -> str:
    """The game, and where it is played unless that is somebody's DM."""
    match, game = table.match, describe.title(table.game.name)
    if match.daily:
        return f"**{say('daily-title', game=game, day=match.daily)}**"
    return f"**[{say(game)}](<{describe.link(match)}>)**"
