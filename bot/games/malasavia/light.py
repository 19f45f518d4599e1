"""What new branches do to the light."""

from dataclasses import dataclass

from bot.games.malasavia.forest import Forest, Tree


@dataclass(frozen=True)
class LightChange:
    # The columns whose light has passed to the grower, and those of them that a rival had.
    won: tuple[int, ...]
    stolen: tuple[int, ...]
    # The trees, whoever's, that have lost their last light or grown without any.
    shaded: tuple[Tree, ...]


def light_change(before: Forest, after: Forest) -> LightChange:
    won = tuple(column for column in after.lit if after.lit_by(column) != before.lit_by(column))
    was_shaded = {tree.seed for tree in before.trees if before.is_shaded(tree)}
    return LightChange(
        won=won,
        stolen=tuple(column for column in won if column in before.lit),
        shaded=tuple(t for t in after.trees if after.is_shaded(t) and t.seed not in was_shaded),
    )
