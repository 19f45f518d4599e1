"""Why one move is better than another.

Playouts give no reasons. So the two positions are compared, each difference that speaks for the
better move is given a rough weight in points, and the heaviest is named.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from bot.core.analysis import Contrast, Evidence, weightiest
from bot.core.cells import Cell
from bot.core.phrases import Fact, Phrase, UserText
from bot.games.malasavia import rules
from bot.games.malasavia.forest import light_change
from bot.games.malasavia.review.outcome import Outcome, Sequel, cells_of
from bot.games.malasavia.sheet import TRUNK, Kind, Mission
from bot.games.malasavia.state import State
from bot.games.malasavia.teaching.teacher import in_words
from bot.games.malasavia.terms import (
    cell_names,
    claim_name,
    column_names,
    improvement_name,
    mission_goal,
)

_Found: TypeAlias = Iterator[tuple[float, Contrast]]

# With this many seeds and groups in hand, the light of the moment says little about the end.
_EARLY = 10


class Pair(NamedTuple):
    worse: Outcome
    better: Outcome
    names: Sequence[UserText]

    @property
    def view(self) -> State:
        return self.worse.view

    @property
    def urgency(self) -> float:
        """The share of the light won now that is likely to last."""
        player = self.view.player
        return max(1 - (player.seeds + len(player.groups) - 2) / _EARLY, 0.3)


def contrast(view: State, worse: str, better: str, names: Sequence[UserText]) -> Contrast:
    return weightiest(contrasts(Pair(Outcome(view, worse), Outcome(view, better), names)))


def contrasts(pair: Pair) -> _Found:
    """Every difference that speaks for the better move, with its weight."""
    kinds = [_seeds, _boxes, _rolling]
    # The turn goes on after a random trade, so its branches are still to come.
    if not pair.worse.state.turn_open:
        kinds.append(_claims)
        if not pair.better.state.turn_open:
            kinds += [_light, _shade, _sequels, _columns, _keeping, _ending]
    for kind in kinds:
        yield from kind(pair)


def _claims(pair: Pair) -> _Found:
    worse, better = pair.worse.turn.claims, pair.better.turn.claims
    if len(worse) < len(better):
        missed = [claim for claim in better if claim not in worse]
        # There is room to say what one mission asks, but not several.
        alone = missed[0] if len(missed) == 1 and isinstance(missed[0], Mission) else None
        goal = Phrase("malasavia-why-goal", goal=mission_goal(alone)) if alone else ""
        found = _about((), "claims", claims=tuple(map(claim_name, missed)), goal=goal)
        yield 1.6 * (len(better) - len(worse)), found


def _light(pair: Pair) -> _Found:
    forest = pair.better.state.forest
    worse, better = (light_change(pair.view.forest, each.state.forest) for each in pair[:2])
    for key, fewer, more in (
        ("light", worse.won, better.won),
        ("rival-light", worse.stolen, better.stolen),
    ):
        if len(fewer) < len(more):
            columns = [column for column in more if column not in fewer]
            cells = [forest.lit[column] for column in columns]
            found = _about(cells, key, count=len(columns), columns=column_names(columns))
            yield 1.5 * (len(more) - len(fewer)) * pair.urgency, found


def _shade(pair: Pair) -> _Found:
    forests = pair.worse.state.forest, pair.better.state.forest
    for own in (True, False):
        worse, better = (
            {t.seed for t in each.trees if each.is_shaded(t) and (t.seat == pair.view.mover) == own}
            for each in forests
        )
        more, fewer = (worse, better) if own else (better, worse)
        if len(more) > len(fewer):
            seeds, key = cell_names(sorted(more - fewer)), "shaded" if own else "shades-rival"
            weight = 1.7 * (len(more) - len(fewer)) * pair.urgency
            yield weight, _about((), key, count=len(seeds), seeds=seeds)


def _sequels(pair: Pair) -> _Found:
    """A move that the better one prepares, or that the worse one allows a rival."""
    ahead = pair.better.itself.swing - pair.worse.itself.swing
    for seat in range(pair.view.seats):
        own = seat == pair.view.mover
        allows, denies = (pair.better, pair.worse) if own else (pair.worse, pair.better)
        if not (found := allows.sequels[seat]) or (best := found[0]).wins <= 0:
            continue
        others = [*denies.sequels[seat], *denies.tried(seat, [each.move for each in found])]
        more = best.swing - max([0, *(each.swing for each in others)])
        # Points that are merely put off by a turn are no gain.
        if (gain := min(more, more + ahead)) <= 0:
            continue
        there = "less" if denies.tried(seat, [best.move]) else "illegal"
        facts = _line(best) | {"name": pair.names[seat], "there": there}
        reason = Phrase("malasavia-why-prepares" if own else "malasavia-why-threat", **facts)
        evidence = Evidence(best.cells, None if own else seat, str(best.move))
        weight = gain * max(pair.urgency, 0.6) / (1 if own else pair.view.seats - 1)
        yield weight, Contrast(reason, better=evidence) if own else Contrast(reason, evidence)


def _columns(pair: Pair) -> _Found:
    """The columns that the mover could come to hold, each as the cell that would hold it."""
    for key, weight, worse, better in (
        ("heights", 0.5, pair.worse.heights, pair.better.heights),
        ("winnable", 0.35, pair.worse.winnable, pair.better.winnable),
    ):
        if len(worse) < len(better):
            cells = [cell for cell in better if all(cell.column != each.column for each in worse)]
            found = _about(
                cells, key, cells=cell_names(cells), better=len(better), worse=len(worse)
            )
            yield weight * (len(better) - len(worse)), found


def _ending(pair: Pair) -> _Found:
    """The result says less than its cause, so it weighs little."""
    if not (pair.worse.ending and pair.better.ending):
        return
    seat, (line, end) = pair.view.mover, pair.better.ending
    worse, better = (rules.verdict(state).scores for state in (pair.worse.ending[1], end))
    if worse[seat] - worse[1 - seat] < better[seat] - better[1 - seat]:
        turn = end.turns[len(pair.view.turns) + 1]
        reason = Phrase(
            "malasavia-why-ending",
            better=better[seat],
            better_rival=better[1 - seat],
            worse=worse[seat],
            worse_rival=worse[1 - seat],
            name=pair.names[turn.seat],
            line=in_words(rules.apply(pair.view, pair.better.written), line[0]),
        )
        evidence = Evidence(cells_of(turn.move), None if turn.seat == seat else turn.seat, line[0])
        yield 0.8, Contrast(reason, better=evidence)


def _seeds(pair: Pair) -> _Found:
    worse, better, state = pair.worse.turn.move.sow, pair.better.turn.move.sow, pair.worse.state
    if worse and worse != better and pair.view.player.groups and state.forest.trees[-1].bare:
        trunk = worse.shifted(*TRUNK)
        if trunk in state.forest.tree_at or not state.sheet.in_forest(trunk):
            yield 1.2, _about((), "blocked", cell=worse.name)
    if worse and better and worse.row < better.row:
        found = _about((), "higher-seed", worse=worse.name, better=better.name)
        yield 0.5 * (better.row - worse.row), found
    if better and not worse:
        yield 0.3, _about((), "sows", cell=better.name)
    if pair.worse.state.player.seeds < pair.better.state.player.seeds:
        yield 0.5, _about((), "keeps-seed", count=pair.better.state.player.seeds)


def _boxes(pair: Pair) -> _Found:
    turn = pair.worse.turn
    if turn.gained and turn.gained.kind is not Kind.GROUP and not turn.gained.random:
        lost = turn.gained.amount - len(turn.move.extend)
        if lost and turn.gained != pair.better.turn.gained:
            yield 0.7 * lost, _about((), "arrows", count=lost)
    # A random group, once rolled, might be the larger.
    if turn.gained and turn.gained.kind is Kind.RANDOM_GROUP:
        return
    worse, better = (_branches(each.state) for each in pair[:2])
    if worse < better:
        gain = pair.better.turn.gained
        assert gain is not None
        facts = {"size": gain.amount, "better": better, "worse": worse}
        yield 0.5 * (better - worse), _about((), "branches", **facts)


def _rolling(pair: Pair) -> _Found:
    box = pair.better.turn.gained
    if not pair.better.state.turn_open or box == pair.worse.turn.gained:
        return
    if found := pair.better.middling_roll:
        turn, sequel = found
        assert turn.gained is not None and turn.die is not None
        facts = _line(sequel)
        facts |= {"die": turn.die, "gain": improvement_name(turn.gained)}
        if sequel.wins > 0:
            evidence = Evidence(sequel.cells, sequel=str(sequel.move))
            yield 0.9, Contrast(Phrase("malasavia-why-roll", **facts), better=evidence)
        else:
            yield 0.6, _about((), "roll-alone", **facts)


def _keeping(pair: Pair) -> _Found:
    """The last branch over a column is the one that counts, so it pays to keep some."""
    worse, better = (sum(each.state.player.groups) for each in pair[:2])
    rivals = [each for seat, each in enumerate(pair.view.players) if seat != pair.view.mover]
    fewer = len(pair.worse.turn.move.grow) - len(pair.better.turn.move.grow)
    if fewer > 0 and worse < better and any(each.groups for each in rivals):
        yield 0.6 * fewer, _about((), "keeps-branches", better=better, worse=worse)


def _branches(state: State) -> int:
    """The mover's branches, grown or in hand."""
    return sum(state.player.groups) + sum(len(tree.branches) for tree in state.trees)


def _line(sequel: Sequel) -> dict[str, Fact]:
    line = in_words(sequel.before, str(sequel.move))
    return {"line": line, "wins": sequel.wins, "takes": sequel.takes}


def _about(cells: Iterable[Cell], key: str, /, **facts: Fact) -> Contrast:
    return Contrast(Phrase(f"malasavia-why-{key}", **facts), better=Evidence(tuple(cells)))
