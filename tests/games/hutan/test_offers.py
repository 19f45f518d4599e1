"""The names that the panel's picture puts on the cells that can be chosen."""

from bot.core.steps import follow
from bot.drawing import text
from bot.games.hutan import composer
from bot.games.hutan.picture import painter
from bot.games.hutan.teaching.diagrams import position
from bot.words import Words

# The halves of b6, in pixels. Its area is full, so it holds the area's sign too.
UPPER, LOWER = (140, 68, 238, 117), (140, 117, 238, 166)


def test_a_cells_name_leaves_its_flower_in_sight():
    state, scene = position("~ r r . . .", "RR RY BG"), text.scene(["Ana"], Words("en"))
    card = follow(composer, state, ()).step.choices[0].id
    plain, offered = (painter.panel(state, scene, picks).convert("RGB") for picks in ((), (card,)))
    assert offered.crop(UPPER).tobytes() == plain.crop(UPPER).tobytes()
    assert offered.crop(LOWER).tobytes() != plain.crop(LOWER).tobytes()
