"""Ratings, for each server and game."""

from collections.abc import Sequence

from openskill.models import BradleyTerryFull

from bot.model.results import Part, Placing, Skill
from bot.storage import leaderboards, results
from bot.storage.file.session import Session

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
    for placing, before in zip(placed, skills, strict=True):
        placing.before, placing.after = before, moved(placing, placed, skills)
        if placing.user_id is not None and placing.after and placing.after != before:
            who = (placing.guild_id, placing.game, placing.user_id)
            await leaderboards.save_skill(session, *who, placing.after, points(placing.after))


def moved(own: Placing, placed: Sequence[Placing], skills: Sequence[Skill]) -> Skill | None:
    """A person's new rating, or None if they have no rival to be rated against."""
    ranks = _ranks(own, placed)
    if len(ranks) == 1:
        return None
    teams = [[_MODEL.rating(skills[number].mu, skills[number].sigma)] for number in ranks]
    (new,) = _MODEL.rate(teams, ranks=[*ranks.values()])[[*ranks].index(own.number)]
    before = skills[own.number]
    if own.part is Part.SUBSTITUTE and new.mu < before.mu:
        return before
    # Where places alone decided, two who left drew with each other, but neither gained by it.
    mu = min(new.mu, before.mu) if own.part is Part.LEFT and not own.earned else new.mu
    return Skill(mu, new.sigma, before.matches + 1)


def _ranks(own: Placing, placed: Sequence[Placing]) -> dict[int, float]:
    """By number, a person and those against whom they are rated. The lower rank is ahead."""
    if (earned := own.earned) is None:
        return {each.number: each.place for each in placed}
    ranks: dict[int, float] = {own.number: 1}
    for rival in earned.rated_against:
        ranks[rival] = 2 if rival in earned.beat else 1 if rival in earned.tied else 0
    return ranks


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
