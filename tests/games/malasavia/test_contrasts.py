"""Every reason of a review is true. The oracle knows the rules, and nothing of the review."""

from dataclasses import replace
from functools import cache
from random import Random

from msgspec import structs

from bot.core.cells import Cell
from bot.core.errors import IllegalMove
from bot.core.game import Level
from bot.core.steps import any_move
from bot.games.malasavia import actions, rules
from bot.games.malasavia.game import GAME
from bot.games.malasavia.half_move import HalfMove
from bot.games.malasavia.notation import parse
from bot.games.malasavia.review import contrasts
from bot.games.malasavia.terms import claim_name, improvement_name
from bot.words import Words
from tests.games.contrasting import NAMES, check_reasons, reasons_of
from tests.games.malasavia.diagrams import CRAMPED, easy_game, sheet, table


def cells(names):
    return {Cell.parse(name) for name in names}


def tops(state):
    """By column, the row and the tree of the highest branch."""
    branches = sorted(
        (c.row, c.column, n) for n, t in enumerate(state.forest.trees) for c in t.branches
    )
    return {column: (row, state.forest.trees[n]) for row, column, n in branches}


def holder(state, letter):
    top = tops(state).get(Cell.parse(f"{letter}1").column)
    return top and top[1].seat


def in_shade(state, seed):
    tree = state.forest.tree_at.get(seed)
    return bool(tree and tree.branches) and all(tree != lit for _, lit in tops(state).values())


def gains(state, move, seat):
    """What a seat's move wins and what it costs the others, or None if it is illegal."""
    try:
        after = rules.preview(structs.replace(state, mover=seat), parse(move))
    except IllegalMove:
        return None
    had, has = rules.verdict(state).scores, rules.verdict(after).scores
    return has[seat] - had[seat], sum(had) - had[seat] - sum(has) + has[seat]


def in_reach(state, seat):
    """A seat's branches, and the cells that it could grow to, a layer of buds at a time."""
    found = set()
    for tree in state.forest.trees_of(seat):
        trial = structs.replace(state, mover=seat)
        for _ in range(sum(state.players[seat].groups)):
            buds = [
                c for c, ts in actions.buds(trial).items() if any(t.seed == tree.seed for t in ts)
            ]
            if not buds:
                break
            for cell in buds:
                trial = actions.grow(trial, trial.forest.tree_at[tree.seed], cell)
        found.update(trial.forest.tree_at[tree.seed].branches)
    return found


def best_lead(state, seat):
    """A seat's final lead with best play, by trying every move that the panel offers."""
    if state.over:
        scores = rules.verdict(state).scores
        return scores[seat] - scores[1 - seat]
    halves, moves = [HalfMove(state)], {}
    for half in halves:
        halves += half.offers.values()
        if half.legal:
            moves[replace(half.move, grow=frozenset(half.move.grow))] = str(half.move)
    leads = (best_lead(rules.apply(state, move), seat) for move in moves.values())
    return max(leads) if state.mover == seat else min(leads)


class Oracle:
    def __init__(self, view):
        self._view, self._seat = view, view.mover
        self._after = cache(lambda move: rules.preview(view, parse(move)))
        self._reach = cache(lambda move, seat: in_reach(self._after(move), seat))
        self._lead = cache(lambda move: best_lead(rules.apply(view, move), view.mover))
        self._rivals = [seat for seat in range(view.seats) if seat != view.mover]

    def _whole(self, *moves):
        """Whether each move is a whole turn, so that what it has not done is not still to come."""
        return not any(self._after(move).turn_open for move in moves)

    def _line(self, said, state, seat, evidence):
        """Whether the line is legal, does what is said, and is the one in the words and picture."""
        move, words = parse(evidence.sequel), Words("en")(said.line)
        named = {cell.name for cell in evidence.cells}
        filled = {cell.name for cell in (move.sow, *(each.cell for each in move.grow)) if cell}
        told = named == filled and all(name in words for name in named)
        return told and gains(state, evidence.sequel, seat) == (said.wins, said.takes)

    def _only_after(self, said, allows, denies, seat, evidence):
        there = gains(self._after(denies), evidence.sequel, seat)
        less = there is None if said.there == "illegal" else sum(there) < said.wins + said.takes
        whole = self._whole(allows, denies)
        return less and whole and self._line(said, self._after(allows), seat, evidence)

    def _columns(self, said, worse, better, columns):
        fewer, more = columns(worse), columns(better)
        named = {cell.column for cell in cells(said.cells)} == more - fewer
        reached = cells(said.cells) <= self._reach(better, self._seat)
        counts = len(fewer) == said.worse < said.better == len(more)
        return named and reached and counts and self._whole(worse, better)

    def claims(self, said, worse, better):
        fewer, more = (self._after(move).claimed.keys() for move in (worse, better))
        return {*said.claims} == {*map(claim_name, more - fewer)} and self._whole(worse)

    def light(self, said, worse, better):
        states = self._view, self._after(worse), self._after(better)
        held = {tuple(holder(s, column) == self._seat for s in states) for column in said.columns}
        return held == {(False, False, True)} and self._whole(worse)

    def rival_light(self, said, worse, better):
        taken = all(holder(self._view, column) in self._rivals for column in said.columns)
        return taken and self.light(said, worse, better)

    def _shade(self, said, dark, lit, seats):
        dark, lit = self._after(dark), self._after(lit)
        return all(
            in_shade(dark, seed)
            and not in_shade(lit, seed)
            and dark.forest.tree_at[seed].seat in seats
            for seed in cells(said.seeds)
        )

    def shaded(self, said, worse, better):
        return self._shade(said, worse, better, [self._seat]) and self._whole(worse, better)

    def shades_rival(self, said, worse, better):
        return self._shade(said, better, worse, self._rivals) and self._whole(worse)

    def prepares(self, said, worse, better):
        return self._only_after(said, better, worse, self._seat, said.evidence[1])

    def threat(self, said, worse, better):
        seat = NAMES.index(said.name)
        return seat != self._seat and self._only_after(said, worse, better, seat, said.evidence[0])

    def heights(self, said, worse, better):
        def columns(move):
            theirs = set().union(*(self._reach(move, seat) for seat in self._rivals))
            return {
                own.column
                for own in self._reach(move, self._seat)
                if not any(c.column == own.column and c.row >= own.row for c in theirs)
            }

        return self._columns(said, worse, better, columns)

    def winnable(self, said, worse, better):
        def columns(move):
            lit, own = tops(self._after(move)), self._reach(move, self._seat)
            return {c.column for c in own if c.column not in lit or c.row >= lit[c.column][0]}

        return self._columns(said, worse, better, columns)

    def ending(self, said, worse, better):
        leads = [said.worse - said.worse_rival, said.better - said.better_rival]
        state = rules.apply(self._view, better)
        legal = rules.apply(state, said.evidence[1].sequel) and said.name == NAMES[state.mover]
        # Trying every line is affordable only in the last two turns.
        short = sum(each.seeds * 2 + len(each.groups) for each in self._view.players) <= 3
        exact = not short or leads == [self._lead(worse), self._lead(better)]
        return legal and exact and leads[0] < leads[1]

    def blocked(self, said, worse, better):
        state, seed = self._after(worse), Cell.parse(said.cell)
        stuck = all(tree.seed != seed for ts in actions.buds(state).values() for tree in ts)
        return parse(worse).sow == seed != parse(better).sow and stuck

    def higher_seed(self, said, worse, better):
        low, high = parse(worse).sow, parse(better).sow
        return (said.worse, said.better) == (low.name, high.name) and low.row < high.row

    def sows(self, said, worse, better):
        return better.startswith(f"sow {said.cell}") and "sow" not in worse

    def keeps_seed(self, said, worse, better):
        return self._after(worse).player.seeds + 1 == said.count == self._after(better).player.seeds

    def arrows(self, said, worse, better):
        added = len(self._after(worse).player.outline - self._view.player.outline)
        return self._view.sheet.box(parse(worse).trade).amount - added == said.count > 0

    def branches(self, said, worse, better):
        grown = sum(len(tree.branches) for tree in self._view.trees)
        fewer, more = (
            grown + len(parse(move).grow) + sum(self._after(move).player.groups)
            for move in (worse, better)
        )
        box = str(self._view.sheet.box(parse(better).trade))
        return box == f"group {said.size}" and fewer == said.worse < said.better == more

    def keeps_branches(self, said, worse, better):
        fewer, more = (sum(self._after(move).player.groups) for move in (worse, better))
        answer = any(self._view.players[seat].groups for seat in self._rivals)
        return answer and fewer == said.worse < said.better == more

    def _rolled(self, said, move):
        return rules.apply(structs.replace(self._view, dice=(*self._view.dice, said.die)), move)

    def roll_alone(self, said, worse, better):
        return said.gain == improvement_name(self._rolled(said, better).turns[-1].gained)

    def roll(self, said, worse, better):
        line = self._line(said, self._rolled(said, better), self._seat, said.evidence[1])
        return line and self.roll_alone(said, worse, better)


def positions(data, seats, every):
    """Some views of a match, the last ones included, each with fair moves and random ones."""
    rng, turns = Random(seats), easy_game(data, seats, seed=1)
    for state, played in (*turns[:-3:every], *turns[-3:]):
        view = rules.view(state)
        moves = [played, *(GAME.computer(view, Level.EASY, seed) for seed in range(2))]
        moves += (any_move(GAME.composer, view, rng) for _ in range(10))
        yield view, list(dict.fromkeys(moves))


def test_thousands_of_reasons_hold_by_the_rules():
    matches = [(sheet(), 2, 7), (CRAMPED, 2, 2), (CRAMPED, 3, 9)]
    hemmed_in = table(". .\nX .\n. .", species=["#", "o"], boxes=["up 2"])
    views = [(rules.view(hemmed_in), ["sow a1", "sow b1", "trade 1"])]
    views += (each for match in matches for each in positions(*match))
    counts = check_reasons(contrasts, Oracle, views)
    assert set(counts) == reasons_of(Oracle)
    assert counts.total() > 1000
