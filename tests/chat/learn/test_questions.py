"""From a question to its ruling, and `/rules question:`."""

import json
import tomllib
from collections import Counter
from pathlib import Path

import pytest

from bot.assets import ASSETS
from bot.chat.learn import questions
from bot.games.registry import GAMES
from bot.words import LANGUAGES, Words
from tests.chat.world import answer, buttons, choose, menus
from tests.games.malasavia.diagrams import sheet

TOPICS = [topic for game in GAMES.values() for topic in questions.topics_of(game, None)]


def outcomes(name):
    """How each question of a file fares. A near one has its ruling among the four offered."""
    found = {}
    for line in Path(__file__).with_name(name).read_text("utf-8").splitlines():
        if line.startswith("#"):
            continue
        where, wanted, question = line.split(" | ")
        played = {"h": "hutan", "m": "malasavia"}.get(where)
        if topic := questions.search(question, TOPICS, played).answer:
            right = topic.ruling.name in wanted.split() and played in (None, topic.game)
            found[line] = "right" if right or topic.key == wanted else "wrong"
        elif wanted == "-":
            found[line] = "declined"
        else:
            offered = {t.ruling.name for t in questions.suggest(question, TOPICS, played)[:4]}
            found[line] = "near" if offered & set(wanted.split()) else "missed"
    return found


def test_the_questions_that_the_cues_were_tuned_on_get_no_wrong_answer():
    found = outcomes("questions.txt")
    assert [line for line, outcome in found.items() if outcome in ("wrong", "missed")] == []
    tally = Counter(found.values())
    assert tally["right"] > 5 * tally["near"]


def test_other_questions_fare_as_the_manual_says():
    tally = Counter(outcomes("unseen_questions.txt").values())
    assert tally["right"] >= 62
    assert tally["missed"] <= 4
    assert tally["wrong"] <= 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_suggestion_leads_to_its_own_ruling(language):
    for topic in TOPICS:
        assert questions.search(Words(language)(topic.label), TOPICS, "hutan").answer is topic


def test_the_cues_name_real_rulings_and_terms_and_no_word_has_two_meanings():
    data = tomllib.loads((ASSETS / "data" / "questions.toml").read_text("utf-8"))
    listed = Counter(word for term, more in data["terms"].items() for word in {term, *more.split()})
    assert [word for word, count in listed.items() if count > 1] == []
    for game in GAMES:
        assert {f"{game}/{name}" for name in data[game]} <= {topic.key for topic in TOPICS}
        used = " ".join(data[game].values()).replace(",", " ").replace("/", " ").split()
        assert set(used) <= {*data["terms"], *data["kinds"]}


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("pang", "pangolin"),
        ("can i take the pango", "pangolin"),
        ("no cabe", "no-fit"),
        ("12", "ecosystem-12"),
        ("cand", "shape-candelabra"),
    ],
)
def test_topics_are_suggested_before_the_word_is_finished(typed, first):
    assert first in [topic.ruling.name for topic in questions.suggest(typed, TOPICS)[:3]]


async def suggested(person, where, typed, **options):
    offered = await person.autocomplete(where, "rules", "question", typed, **options)
    return [choice["value"] for choice in offered]


async def test_a_suggestion_is_answered_in_the_askers_language_with_a_picture(world):
    world.locale = "es-ES"
    first, *_ = await suggested(world.ana, world.channel, "partial sprea")
    result = await world.ana.slash(world.channel, "rules", question=first)
    assert answer(result).startswith("### Hutan · Una expansión parcial\nLa expansión es opcional")
    assert result.response.attachments

    await world.ana.click(result.response, label="Todas las reglas")
    assert result.response.content.startswith("## Los animales y la expansión")
    await choose(world.ana, result.response, "hutan/no-animal")
    assert "no hay animal ni expansión" in result.response.content
    assert not result.response.attachments


async def test_a_question_that_fits_both_games_is_asked_about_unless_one_is_meant(world):
    page = (await world.ana.slash(world.channel, "rules", question="who wins a tie")).response
    assert {*list(buttons(page))[:2]} == {"Hutan · A tie", "Malasavia · A tie"}
    await world.ana.click(page, label="Malasavia · A tie")
    assert "*Our ruling:* tied players share the win" in page.content

    told = await world.ana.slash(world.channel, "rules", game="hutan", question="who wins a tie")
    assert "pangolin's holder" in answer(told)
    assert await suggested(world.ana, world.channel, "tie", game="hutan") == ["Hutan · A tie"]


async def test_a_matchs_own_shape_has_a_ruling_and_its_name_stays_text(world):
    data = json.dumps(sheet(shapes={"**hook**:/": ["##", "#.", "o."]})).encode()
    match = await world.start("malasavia", world.ana, world.ben, sheet=("mine.json", data))
    assert await suggested(world.cai, match.thread, "hoo") == ["Malasavia · Shape: **hook**:/"]
    result = await world.cai.slash(match.thread, "rules", question="what is the hook")
    assert r"Shape: \*\*hook\*\*" in answer(result)
    assert "branches on a2, a3 and b3" in answer(result)
    assert result.response.attachments
    assert "share the win" in answer(await world.cai.slash(match.thread, "rules", question="tie"))
    assert await suggested(world.cai, world.channel, "hoo") == []
    assert all(
        each.startswith("Malasavia") for each in await suggested(world.cai, match.thread, "")
    )


async def test_a_question_with_no_answer_offers_topics(world):
    for question in ("asdfgh", "???", "🙂"):
        result = await world.ana.slash(world.channel, "rules", question=question)
        assert answer(result).startswith("I have no ruling on that.")
        assert len(buttons(result.response)) == 4
        assert not menus(result.response)
    long = await world.ana.slash(world.channel, "rules", question="tie " * 60)
    assert "at most 200 characters" in answer(long)
