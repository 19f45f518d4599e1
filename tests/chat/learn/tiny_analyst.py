"""Values for Tiny's moves. The worker imports this, so it needs neither Pillow nor discord."""

from bot.core.analysis import Value


def values(view, moves, seed):
    """A number is worth what it scores now."""
    bonus = view.bonuses[view.round]
    scores = {number: int(number) + 5 * (number == bonus) for number in view.open_numbers}
    return {number: Value(score, score) for number, score in scores.items()}
