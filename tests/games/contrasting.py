"""Puts every reason that a review could give to an oracle, for all pairs of a few cheap moves."""

from collections import Counter
from itertools import permutations
from types import SimpleNamespace

from bot.words import LANGUAGES, Words

NAMES = ("Ana", "Ben", "Cai", "Dan")


def check_reasons(module, oracle, positions):
    """Count the reasons checked, by their names. `positions` are views, each with some moves.

    The oracle is made from a view, and has a method for each reason. That is given the reason's
    facts and evidence, and the worse move and the better.
    """
    counts = Counter()
    for view, moves in positions:
        judge = oracle(view)
        for worse, better in permutations([module.Outcome(view, move) for move in moves], 2):
            for _, (reason, *evidence) in module.contrasts(module.Pair(worse, better, NAMES)):
                name = reason.key.partition("-why-")[2].replace("-", "_")
                facts = SimpleNamespace(**dict(reason.facts), evidence=evidence)
                holds = getattr(judge, name)(facts, worse.written, better.written)
                assert holds, (Words("en")(reason), worse.written, better.written)
                counts[name] += 1
                if counts[name] <= 5:
                    said = {Words(language)(reason) for language in LANGUAGES}
                    assert len(said) == len(LANGUAGES)
    return counts


def reasons_of(oracle):
    return {name for name in vars(oracle) if not name.startswith("_")}
