import subprocess
import sys
from collections import Counter
from itertools import combinations
from math import comb
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from bot.core.game import Level
from bot.games.hutan import dealer, rules
from bot.games.hutan.components import DECK, WILD, Colour
from bot.games.hutan.computer import choose, search
from bot.games.hutan.computer.board import ANY_COLOUR, COLOURS
from bot.games.hutan.computer.judge import Judges, unseen_cards
from bot.games.hutan.computer.market import choices, offer_in, turns_after
from bot.games.hutan.computer.network import (
    AREA,
    CARRIED,
    KINDS,
    WHOLE_FOREST,
    network_of,
    output,
    trained_network,
)
from bot.games.hutan.computer.outlook import best_plans, expected
from bot.games.hutan.computer.planner import Breadth, Planner
from bot.games.hutan.ecosystems import ECOSYSTEMS
from bot.games.hutan.notation import parse
from bot.games.hutan.scoring import score
from tests.games.hutan.diagrams import CRAMPED, FULL, table

EVERYTHING = Breadth(beam=10_000, plantings=10_000)
# One more red flower on c6 makes a perfect habitat.
NEARLY_PERFECT = "~ R r . . ."


@pytest.fixture
def hurried(monkeypatch):
    """Hard takes the same paths, but tries few moves."""
    monkeypatch.setattr(search, "_THIS_TURN", Breadth(beam=3, plantings=2, spreads=2))
    monkeypatch.setattr(search, "_FOLLOWED_SHARE", 0.1)
    monkeypatch.setattr(search, "_FOLLOWED_TURN", Breadth(beam=3, plantings=2))
    monkeypatch.setattr(search, "_DRAWN_TURN", Breadth(beam=2, plantings=1))

    def short(passes):
        return tuple(each._replace(moves=2) for each in passes)

    monkeypatch.setattr(search, "_SOLO", {n: short(each) for n, each in search._SOLO.items()})
    for name in ("_FIRST_OF_ROUND", "_SECOND_OF_ROUND"):
        monkeypatch.setattr(search, name, short(getattr(search, name)))


def dealt(seats=1, seed=0, **options):
    return dealer.start(dealer.deal(options, seats, Random(seed)), seats)


def played(state, *levels):
    """Every state of a match, to its end. An illegal move raises."""
    states = [state]
    while not state.over:
        move = choose(rules.view(state), levels[state.mover], len(states))
        state = rules.apply(state, move)
        states.append(state)
    return states


def final_score(state, level):
    return rules.verdict(played(state, level)[-1]).scores[0]


def every_choice(state):
    judges = Judges(state, trained_network())
    board = judges.ground.board_of(state, state.mover)
    return choices(judges[0], board, offer_in(state), EVERYTHING)


@pytest.fixture(scope="module")
def match():
    return played(dealt(2, variant="advanced"), Level.EASY, Level.NORMAL)


@pytest.fixture(scope="module")
def finished():
    family = played(dealt(4, variant="family"), *[Level.EASY] * 4)[-1]
    return [table(FULL.replace("R", "R!", 1)), family]


@pytest.mark.parametrize("variant", ["standard", "family", "advanced"])
@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_every_level_plays_legally_in_every_variant(variant, seats, hurried):
    state = dealt(seats, variant=variant)
    levels = [Level.EASY, Level.NORMAL, Level.EASY, Level.EASY, Level.EASY]
    while not state.over:
        turn = len(state.turns)
        level = Level.HARD if turn % 13 == 5 else levels[turn % 5]
        state = rules.apply(state, choose(rules.view(state), level, turn))
    assert len(state.turns) == 18 * seats


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("seats", "taken"), [(1, set()), (2, set()), (2, {1})])
@pytest.mark.parametrize(("diagram", "flowers"), [(CRAMPED, 1), (FULL, 0)])
def test_a_forest_with_no_room_for_a_card_still_gets_a_move(level, seats, taken, diagram, flowers):
    state = table(diagram, "RY BB RYG", seats=seats, taken=frozenset(taken), mover=len(taken))
    after = rules.apply(state, choose(rules.view(state), level, 0))
    assert len(after.turns[-1].move.flowers) == flowers


@pytest.mark.parametrize("level", Level)
def test_cards_from_outside_the_deck_are_played(level, hurried):
    state = table(market="RRR YR G", round=15)
    assert played(state, level)[-1].over


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("left", [0, 1])
def test_an_animal_is_welcomed_if_there_is_one(level, left):
    state = table(NEARLY_PERFECT, "R R R", round=17, supply=dict.fromkeys(Colour, left))
    # These cards make the animal worth more than any slip of judgement.
    state = replace(state, ecosystems=(12, 13, 18, 20, 21))
    after = rules.apply(state, choose(rules.view(state), level, 0))
    assert (after.turns[-1].move.animal is not None) == bool(left)


def test_normal_outscores_easy():
    deals = [dealt(seed=seed) for seed in range(5)]
    easy = fmean(final_score(deal, Level.EASY) for deal in deals)
    normal = fmean(final_score(deal, Level.NORMAL) for deal in deals)
    assert 25 < easy < normal - 10


def test_hard_ends_a_game_better_than_normal_whatever_the_last_cards():
    """Two turns from the end, the mean over last stacks is known without sampling a whole match."""
    lead = 0
    for seed in range(6):
        view = rules.view(played(dealt(seed=seed), Level.EASY)[16])
        deck = unseen_cards(view)
        judges = Judges(view, trained_network())
        for level, sign in ((Level.HARD, 1), (Level.NORMAL, -1)):
            last = rules.apply(view, choose(view, level, seed))
            board = judges.ground.board_of(last, 0)
            planner = Planner(judges[0], board, Breadth(20, 10))
            values = {card: plan.value for card, plan in best_plans(planner, deck).items()}
            lead += sign * expected(values, deck)
    assert lead > 0.25


@pytest.mark.parametrize(("market", "slot"), [("WG RY BB", 2), ("RY WG BB", 1)])
def test_hard_takes_the_card_that_a_rival_needs(market, slot):
    state = table(FULL, market, seats=2, round=8, taken=frozenset({3}), next_leader=1)
    needy = table("~ R r y . .\n. . . . Y Y").forest
    state = replace(state, forests=(state.forest, needy))
    assert parse(choose(state, Level.HARD, 0)).slot == slot


@pytest.mark.parametrize("level", Level)
def test_neither_a_second_try_nor_the_cards_face_down_change_a_choice(level, match, hurried):
    for state in (match[8], match[23], played(dealt(), Level.EASY)[10]):
        known, hidden = state.stacks[: state.round + 1], state.stacks[state.round + 1 :]
        wild = replace(state, stacks=known + tuple((WILD,) * len(stack) for stack in hidden))
        assert len({choose(each, level, 7) for each in (state, wild, rules.view(state))}) == 1


def test_only_the_cards_shown_so_far_are_counted(match):
    state = match[8]
    shown = [card for stack in state.stacks[:3] for card in stack]
    assert unseen_cards(state) + Counter(shown) == Counter(DECK)


def test_easy_varies_with_the_seed(match):
    assert len({choose(rules.view(match[8]), Level.EASY, seed) for seed in range(10)}) > 1


@pytest.mark.parametrize("card", ECOSYSTEMS)
def test_a_packed_board_scores_as_the_forest_does(card, match, finished):
    states = [replace(state, ecosystems=(card,)) for state in (match[15], match[-1], *finished)]
    for state in states:
        judges = Judges(state, trained_network())
        for seat, forest in enumerate(state.forests):
            real = score(forest, state.ecosystems, family=state.family)
            assert judges[0].value(judges.ground.board_of(state, seat)) == real.total
    assert any(ECOSYSTEMS[card](forest) for state in states for forest in state.forests)


def test_the_planner_finds_the_plantings_that_the_rules_allow_and_foresees_their_scores(match):
    for state in (match[21], match[26], match[33]):
        found = every_choice(state)
        legal = {
            (rules.card_in(state, slot), frozenset(flowers))
            for slot in rules.slots(state)
            for flowers in rules.plantings(state, slot)
        }
        assert {(rules.card_in(state, c.slot), frozenset(c.move.flowers)) for c in found} == legal
        for choice in found[:30]:
            after = rules.play(state, choice.move)
            assert rules.verdict(after).scores[state.mover] == choice.plan.value


def test_the_turns_left_are_counted_for_every_seat(match):
    assert [turns_after(state) for state in match[:-1]] == [17 - n // 2 for n in range(36)]


def test_the_expected_value_is_the_mean_of_the_best_card_in_every_offer():
    deck = {"RR": 2, "RY": 1, "BB": 3, "RYB": 3}
    values = {"RR": 5, "RY": 9, "BB": -1, WILD: 4}
    cards = [card for card, copies in deck.items() for _ in range(copies)]
    best = [
        max((values[card] for card in offer if card in values), default=values[WILD])
        for offer in combinations(cards, 3)
    ]
    assert expected(values, deck) == pytest.approx(sum(best) / comb(9, 3))


def test_long_integers_compute_what_plain_neurons_would():
    rng = Random(0)
    weights = {
        name: {("turns", n): rng.choices(range(-9000, 9000), k=kind.neurons) for n in (1, 2)}
        for name, kind in KINDS.items()
    }

    def plain(name):
        sums = map(sum, zip(*weights[name].values(), strict=True))
        return sum((-1) ** neuron * max(total, 0) for neuron, total in enumerate(sums))

    network = network_of(weights)
    vector = network[ANY_COLOUR, "turns", 1] + network[ANY_COLOUR, "turns", 2] - 77 * CARRIED
    blocks = {"forest": 1, "colour": len(COLOURS), "pair": 10, "trio": 10}
    whole = sum(count * plain(name) for name, count in blocks.items()) - 77
    assert (output(vector, AREA), output(vector, WHOLE_FOREST)) == (plain("area"), whole)


def test_importing_the_player_loads_nothing_heavy():
    code = (
        "import sys; from bot.games.hutan.computer import network;"
        "assert not {'numpy', 'PIL', 'discord'} & sys.modules.keys();"
        "assert not network.trained_network.cache_info().currsize"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
