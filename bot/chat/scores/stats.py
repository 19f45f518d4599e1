"""`/stats`: how a person has done in a server, or in their DMs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median_low

import discord

from bot.chat.kit import describe
from bot.chat.kit.ask import Ask
from bot.chat.kit.message import Attachment, Message, lines
from bot.chat.kit.slash import Argument, Command
from bot.chat.kit.text import mention
from bot.chat.scores import result_text
from bot.chat.scores.sharing import Lookup
from bot.core.game import AnyGame, Level
from bot.core.phrases import Phrase, Say
from bot.drawing import chart
from bot.drawing.chart import Trend
from bot.matches.durations import DAY, HOUR, MINUTE, day_of
from bot.matches.learn import puzzles
from bot.matches.scores import lookups, ratings, scorecards
from bot.model.results import SETTLED_AFTER, Placing, Skill
from bot.storage.tallies import Rivalry, Tally
from bot.storage.visibility import Sight

_VARIANTS_SHOWN = 4
_TITLES_SHOWN = 3


async def _stats(ask: Ask, player: discord.User | None = None) -> None:
    await SHEET.answer(ask, str((player or ask.user).id))


async def _sheet(ask: Ask, sight: Sight, player: str) -> Message:
    user_id = int(player)
    career = await lookups.career(ask.store, sight, user_id)
    skills = career.skills
    solved = await puzzles.totals(ask.store, sight, user_id)
    at_tables = await scorecards.totals(ask.store, sight, user_id)
    if not (skills or solved or at_tables):
        return Message(ask.say("stats-none", who=mention(user_id)))
    told = [Phrase("stats-heading", who=mention(user_id))]
    if career.titles:
        latest = tuple(map(result_text.league, career.titles[:_TITLES_SHOWN]))
        told.append(Phrase("league-titles", count=len(career.titles), names=latest))
    if career.turns:
        told.append(Phrase("stats-turn", time=_duration(median_low(career.turns))))
    if solved:
        told.append(
            Phrase(
                "stats-puzzles", solved=solved.solved, first=solved.first_tries, days=solved.streak
            )
        )
    told += (
        Phrase(
            "scorecard-stats", game=describe.title(game), played=played, wins=wins, latest=latest
        )
        for game, played, wins, latest in at_tables
    )
    for game, skill in skills.items():
        own = [tally for tally in career.tallies if tally.game == game]
        against = [rivalry for rivalry in career.rivalries if rivalry.game == game]
        told += _game(ask.store.games[game], own, skill, against, career.beaten[game])
    if any(skill and skill.matches < SETTLED_AFTER for skill in skills.values()):
        told.append(Phrase("scores-provisional", matches=SETTLED_AFTER))
    trends = [trend for each in career.latest.values() for trend in _trends(each, ask.label)]
    pictures = [await _picture(ask, trends)] if trends else []
    return Message(lines(*map(ask.say, told)), attachments=pictures)


def _trends(placed: Sequence[Placing], label: Say) -> Iterator[Trend]:
    """A game's rating, and its scores in the variant most played, where there is a line to draw."""
    if rated := [(each, each.after) for each in placed if each.after]:
        (first, _), game = rated[0], describe.title(placed[0].game)
        points = [
            ratings.points(skill) for skill in (first.before, *(s for _, s in rated)) if skill
        ]
        days = day_of(first.finished_at), day_of(rated[-1][0].finished_at)
        yield Trend(label("stats-chart-rating", game=game), "", points, days)
    contests: dict[Phrase, list[Placing]] = defaultdict(list)
    for each in placed:
        if each.variant:
            contests[result_text.contest(each.game, each.variant, solo=each.solo)].append(each)
    for contest, scored in sorted(contests.items(), key=lambda each: -len(each[1]))[:1]:
        if len(scored) > 1:
            title = label("stats-chart-scores", game=describe.title(scored[0].game))
            days = day_of(scored[0].finished_at), day_of(scored[-1].finished_at)
            yield Trend(title, label(contest), [each.score or 0 for each in scored], days)


async def _picture(ask: Ask, trends: Sequence[Trend]) -> Attachment:
    told = (
        Phrase("stats-chart-line", title=title, first=str(values[0]), last=str(values[-1]))
        for title, _, values, _ in trends
    )
    alt = Phrase("stats-chart-alt", lines=tuple(told))
    return await ask.services.studio.draw(
        "stats", (), ask.language, lambda _: chart.trends(trends), alt
    )


def _game(
    game: AnyGame,
    totals: Sequence[Tally],
    skill: Skill | None,
    against: Sequence[Rivalry],
    beaten: Level | None,
) -> Iterator[Phrase]:
    yield Phrase(
        "stats-game",
        game=describe.title(game.name),
        matches=sum(tally.matches for tally in totals),
        solo=sum(tally.matches for tally in totals if tally.solo),
        wins=sum(tally.wins for tally in totals),
    )
    if skill:
        shown = result_text.rating(ratings.points(skill), skill.matches)
        yield Phrase("stats-rating", rating=shown, matches=skill.matches)
    if beaten:
        yield Phrase("stats-beaten", level=beaten)
    for each in against:
        yield Phrase("stats-against", ahead=each.ahead, level=each.level, behind=each.behind)
    scored = [tally for tally in totals if tally.scored and tally.best is not None]
    yield from map(_variant, scored[:_VARIANTS_SHOWN])
    if game.campaign and any(tally.solo for tally in totals):
        yield from _campaign(game, totals)


def _variant(tally: Tally) -> Phrase:
    return Phrase(
        "stats-variant",
        variant=result_text.contest(tally.game, tally.variant, solo=tally.solo),
        mean=_to_a_tenth(tally.points / tally.scored),
        best=str(tally.best),
        stars=_stars(tally),
    )


def _to_a_tenth(number: float) -> Phrase | str:
    whole, _, tenth = f"{number:z.1f}".partition(".")
    return whole if tenth == "0" else Phrase("stats-decimal", whole=whole, tenth=tenth)


def _campaign(game: AnyGame, totals: Sequence[Tally]) -> Iterator[Phrase]:
    tried = {t.variant: (t.best, _stars(t)) for t in totals if t.solo and t.best is not None}
    stages = {name: target for name, target in game.campaign.items() if name in tried}
    reached = [name for name, target in stages.items() if tried[name][0] >= target]
    yield Phrase("stats-campaign", reached=len(reached), stages=len(game.campaign))
    for name, target in stages.items():
        best, stars = tried[name]
        key = "stats-stage-reached" if name in reached else "stats-stage"
        yield Phrase(key, name=name, best=str(best), target=target, stars=stars)
    if following := next((name for name in game.campaign if name not in reached), None):
        variant = result_text.contest(game.name, following, solo=False)
        yield Phrase("stats-next-stage", variant=variant, target=game.campaign[following])


def _stars(tally: Tally) -> str:
    return f" {'★' * tally.stars}" if tally.stars else ""


def _duration(seconds: int) -> Phrase:
    """Word a time in the largest unit of which there are at least two."""
    units = (("day", DAY), ("hour", HOUR), ("minute", MINUTE))
    unit, length = next((each for each in units if seconds >= 2 * each[1]), ("second", 1))
    return Phrase("stats-duration", unit=unit, number=round(seconds / length))


SHEET = Lookup("stats", _sheet)
STATS = Command("stats", _stats, [Argument("argument-player", discord.User)])
