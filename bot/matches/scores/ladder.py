"""What to try after a success: the computer's next level, or a campaign's next scenario."""

from dataclasses import dataclass
from itertools import pairwise

from bot.core.game import Level
from bot.core.options import Options
from bot.matches.scores import earnings
from bot.matches.table import Table
from bot.model.match import Kind


@dataclass(frozen=True)
class Rung:
    """A match like the last one, but a step harder."""

    options: Options
    # Of the computers that take the other seats, if there are any.
    level: Level | None = None
    scenario: str | None = None


def next_rung(table: Table) -> Rung | None:
    """The step up for someone who played a match out with no other person, and succeeded."""
    placed = table.outcome.placings if table.outcome else []
    if table.match.kind not in (Kind.ORDINARY, Kind.FRIENDLY) or len(placed) != 1:
        return None
    (placing,), verdict = placed, earnings.verdict_of(table)
    if placing.score is None or verdict.winners != (placing.seat,):
        return None
    if beaten := earnings.level_beaten(table, verdict):
        levels = list(Level)
        above = levels[levels.index(beaten) + 1 :]
        return Rung(table.match.options, level=above[0]) if above else None
    campaign = table.game.campaign
    scenario = dict(pairwise(campaign)).get(verdict.variant or "")
    if scenario is None or placing.score < campaign[verdict.variant or ""]:
        return None
    (option,) = (each for each in table.game.options if scenario in each.values)
    return Rung({option.name: scenario}, scenario=scenario)
