"""Whether each lesson's task was done, going by the positions before and after the move."""

from bot.core.phrases import Phrase
from bot.core.teaching import Feedback
from bot.games.malasavia.forest import light_change
from bot.games.malasavia.scoring import score
from bot.games.malasavia.state import State
from bot.games.malasavia.terms import claim_name


def sow(before: State, after: State) -> Feedback:
    (tree,) = after.forest.trees_of(before.mover)
    if not tree.connected.isdisjoint(after.forest.tree_at):
        return Feedback(False, Phrase("malasavia-lesson-sow-blocked", seed=tree.seed.name))
    return Feedback(True, Phrase("malasavia-lesson-sow-passed"))


def trunk(before: State, after: State) -> Feedback:
    (tree,) = after.forest.trees_of(before.mover)
    if tree.bare:
        return Feedback(False, Phrase("malasavia-lesson-trunk-bare"))
    return Feedback(True, Phrase("malasavia-lesson-trunk-passed"))


def light(before: State, after: State) -> Feedback:
    if _gain(before, after) < 2:
        return Feedback(False, Phrase("malasavia-lesson-light-stacked"))
    return Feedback(True, Phrase("malasavia-lesson-light-passed"))


def outline(before: State, after: State) -> Feedback:
    if not light_change(before.forest, after.forest).stolen:
        return Feedback(False, Phrase("malasavia-lesson-outline-short"))
    return Feedback(True, Phrase("malasavia-lesson-outline-passed"))


def shade(before: State, after: State) -> Feedback:
    shaded = light_change(before.forest, after.forest).shaded
    if own := [tree for tree in shaded if tree.seat == before.mover]:
        return Feedback(False, Phrase("malasavia-lesson-shade-own", seed=own[0].seed.name))
    if not shaded:
        return Feedback(False, Phrase("malasavia-lesson-shade-missed"))
    return Feedback(True, Phrase("malasavia-lesson-shade-passed"))


def groups(before: State, after: State) -> Feedback:
    if _gain(before, after) > 0:
        return Feedback(True, Phrase("malasavia-lesson-groups-passed"))
    if after.players[before.mover].groups:
        return Feedback(False, Phrase("malasavia-lesson-groups-unused"))
    if after.taken:
        return Feedback(False, Phrase("malasavia-lesson-groups-arrows"))
    return Feedback(False, Phrase("malasavia-lesson-groups-sown"))


def arrows(before: State, after: State) -> Feedback:
    player = after.players[before.mover]
    added = player.outline - before.player.outline
    if not added:
        return Feedback(False, Phrase("malasavia-lesson-arrows-untraded"))
    if _gain(before, after) > 0:
        return Feedback(True, Phrase("malasavia-lesson-arrows-passed"))
    if {cell.column for cell in added} <= {cell.column for cell in before.player.outline}:
        return Feedback(False, Phrase("malasavia-lesson-arrows-taller"))
    return Feedback(False, Phrase("malasavia-lesson-arrows-unused"))


def missions(before: State, after: State) -> Feedback:
    if left := tuple(claim_name(c) for c in after.sheet.claims if c not in after.claimed):
        return Feedback(False, Phrase("malasavia-lesson-missions-left", missions=left))
    return Feedback(True, Phrase("malasavia-lesson-missions-passed"))


def shapes(before: State, after: State) -> Feedback:
    if won := tuple(claim_name(claim) for claim in after.claimed if claim not in before.claimed):
        return Feedback(True, Phrase("malasavia-lesson-shapes-passed", shape=won))
    return Feedback(False, Phrase("malasavia-lesson-shapes-inexact"))


def _gain(before: State, after: State) -> int:
    return score(after, before.mover).total - score(before, before.mover).total
