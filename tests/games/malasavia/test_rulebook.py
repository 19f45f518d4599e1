import pytest

from bot.drawing.text import scene
from bot.games.malasavia.teaching import teacher
from bot.games.malasavia.teaching.rulebook import chapters
from bot.words import LANGUAGES, Words
from tests.games.malasavia.diagrams import start
from tests.games.test_teaching import assert_drawn

# The rulings with something that the published rules leave open.
OURS = """
    seed-light tie seed-first whole-group trunk joined outline pass trade slots lost-arrows dice
    shapes claim-time missions mission-edges mission-neighbours mission-touching occupied blocked
    mounds shape-candelabra shape-windswept shape-cypress shape-parasol shape-oak
"""


def texts(state=None, language="en"):
    return {r.name: Words(language)(r.text) for c in chapters(state) for r in c.rulings}


def pages(state=None, language="en"):
    return "\n".join(Words(language)(text) for c in chapters(state) for text in c.paragraphs)


@pytest.mark.parametrize("language", LANGUAGES)
def test_our_own_rulings_are_marked_and_no_others(language):
    marked = {name for name, text in texts(None, language).items() if "⚖️" in text}
    assert marked == set(OURS.split())


def test_the_rules_say_that_our_sheets_are_a_reconstruction():
    assert "reconstruction" in pages()
    assert "reconstrucción" in pages(None, "es")


def test_the_rules_of_a_match_speak_of_its_own_sheet():
    state = start(missions=["wide"], seeds=4, shapes={"oak": ["#", "o"]})
    assert "**Wide**" in pages(state) and "**Floor**" not in pages(state)
    assert "custom sheet" in pages(state)
    said = texts(state)
    assert "Seeds for each player: 4." in said["supplies"]
    assert "not on this match's sheet" in said["mission-floor"]
    assert "not on this match's sheet" not in said["mission-wide"]
    assert said["shape-oak"].startswith("With the seed at a1, it has branches on a2.\n")


def test_each_shape_and_mission_has_its_own_picture_whatever_it_is_called():
    state, setting = start(shapes={"🪝": ["##", "#.", "o."]}), scene((), Words("es"))
    rulings = (ruling for chapter in chapters(state) for ruling in chapter.rulings)
    named = [r.picture for r in rulings if r.name.startswith(("shape-", "mission-"))]
    assert len(named) == 1 + 5 + 10
    assert_drawn([teacher.rules_picture(state, setting, name) for name in named])
