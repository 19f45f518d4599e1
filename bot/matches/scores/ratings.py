"""Ratings, for each server and game."""

from collections.abc import Sequence

from openskill.models import BradleyTerryFull

from bot.storage import leaderboards, results
from bot.storage.file.session import Session
from bot.storage.results import Part, Placing, Skill

# A rating is provisional until it rests on this many matches.
SETTLED_AFTER = 5

# It compares each pair of players, so a shared place counts as a draw between them.
_MODEL = BradleyTerryFull()
_NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma, 0)
_FIRST_POINTS, _POINTS_PER_MU = 1000, 20


def points(skill: Skill) -> int:
    """A rating as it is shown."""
    return round(_FIRST_POINTS + _POINTS_PER_MU * (skill.mu - _NEWCOMER.mu))


async def rate(session: Session, placed: Sequence[Placing]) -> None:
    """Move the ratings of a match's people, and note the change in each placing."""
    skills = [await _skill(session, placing) for placing in placed]
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=[placing.place for placing in placed])
    for placing, before, (new,) in zip(placed, skills, rated, strict=True):
        spared = placing.part is Part.SUBSTITUTE and new.mu < before.mu
        # Two who leave share the last place, and the weaker must not gain by that.
        mu = min(new.mu, before.mu) if placing.part is Part.LEFT else new.mu
        after = before if spared else Skill(mu, new.sigma, before.matches + 1)
        placing.before, placing.after = before, after
        if placing.user_id is not None and not spared:
            await leaderboards.save_skill(
                session, placing.guild_id, placing.game, placing.user_id, after, points(after)
            )


async def rebuild(session: Session) -> None:
    """Work out every rating afresh from the results."""
    await leaderboards.clear_ratings(session)
    async for placed in results.rated(session):
        await rate(session, placed)


async def _skill(session: Session, placing: Placing) -> Skill:
    # An erased person's matches cannot be strung together, so each keeps the strength they had.
    if placing.user_id is None:
        return placing.before or _NEWCOMER
    return (
        await leaderboards.skill(session, placing.guild_id, placing.game, placing.user_id)
        or _NEWCOMER
    )
