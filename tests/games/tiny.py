"""Tiny, a game that lives only in the tests, to prove that a game is a plug-in.

There are two rounds, each with a bonus of 1 to 3; the second is secret until its round begins.
On your turn you say `1`, `2` or `3`, and score that much, plus 5 if it is the round's bonus.
You may not say the same number in both rounds. The highest score wins, and ties are shared.
"""

from dataclasses import dataclass, replace
from random import Random
from types import SimpleNamespace

from fluent.runtime import FluentResource
from PIL import Image

from bot.core.errors import IllegalMove, UnusableRecord
from bot.core.game import Game, Level
from bot.core.options import Option
from bot.core.phrases import Phrase
from bot.core.steps import Choice, Step
from bot.core.verdict import Verdict
from bot.words import bundle

NUMBERS = ("1", "2", "3")
ROUNDS = 2
BONUS = 5

MESSAGES = {
    "en": """
tiny-title = Tiny
tiny-summary = Say a number, twice.
tiny-variant = Tiny { $variant }
tiny-option-bonus = bonus
tiny-option-bonus-help = The first round's bonus
tiny-option-bonus-value = Bonus { $value }
tiny-illegal-bad-notation = Say 1, 2 or 3.
tiny-illegal-game-over = The match is over.
tiny-illegal-repeated = You have already said { $number }.
tiny-progress = Round { $round } of 2
tiny-played = { $name } said { $number }.
tiny-table = Tiny, with { $names }. Said so far: { $said }.
tiny-prompt = Say a number.
tiny-rules = Say a number in each round. The round's bonus is worth 5 more.
""",
    "es": """
tiny-title = Mini
tiny-summary = Di un número, dos veces.
tiny-variant = Mini { $variant }
tiny-option-bonus = premio
tiny-option-bonus-help = El premio de la primera ronda
tiny-option-bonus-value = Premio { $value }
tiny-illegal-bad-notation = Di 1, 2 o 3.
tiny-illegal-game-over = La partida ha terminado.
tiny-illegal-repeated = Ya has dicho { $number }.
tiny-progress = Ronda { $round } de 2
tiny-played = { $name } dijo { $number }.
tiny-table = Mini, con { $names }. Hasta ahora: { $said }.
tiny-prompt = Di un número.
tiny-rules = Di un número en cada ronda. El premio de la ronda vale 5 más.
""",
}
for language, messages in MESSAGES.items():
    bundle(language).add_resource(FluentResource(messages))


@dataclass(frozen=True)
class State:
    bonuses: tuple[str | None, ...]
    # What each seat has said.
    said: tuple[tuple[str, ...], ...]
    mover: int = 0

    @property
    def round(self):
        return min(map(len, self.said))

    @property
    def open_numbers(self):
        return [number for number in NUMBERS if number not in self.said[self.mover]]


def verbatim(text):
    return Phrase("verbatim", text=text)


class Dealer:
    def check(self, options):
        """Any declared option will do."""

    def deal(self, options, seats, rng):
        return {"bonuses": [options.get("bonus") or rng.choice(NUMBERS), rng.choice(NUMBERS)]}

    def start(self, setup, seats):
        match setup:
            case {"bonuses": [first, second]} if first in NUMBERS and second in (*NUMBERS, None):
                return State((first, second), ((),) * seats)
        raise UnusableRecord("setup: there must be two bonuses")

    def setup_of(self, state):
        return {"bonuses": list(state.bonuses)}


class Rules:
    def to_move(self, state):
        return None if state.round == ROUNDS else state.mover

    def apply(self, state, move):
        if state.round == ROUNDS:
            raise IllegalMove("game-over")
        if move not in NUMBERS:
            raise IllegalMove("bad-notation")
        if move not in state.open_numbers:
            raise IllegalMove("repeated", number=move)
        if state.bonuses[state.round] is None:
            raise UnusableRecord("a move needs the second bonus, which is null")
        said = list(state.said)
        said[state.mover] += (move,)
        return replace(state, said=tuple(said), mover=(state.mover + 1) % len(said))

    def verdict(self, state):
        breakdown = tuple(
            {
                "numbers": sum(map(int, said)),
                "bonuses": BONUS * sum(a == b for a, b in zip(said, state.bonuses, strict=False)),
            }
            for said in state.said
        )
        scores = tuple(sum(lines.values()) for lines in breakdown)
        places = tuple(1 + sum(other > score for other in scores) for score in scores)
        return Verdict(scores, breakdown, places if state.round == ROUNDS else None)

    def view(self, state):
        return state if state.round else replace(state, bonuses=(state.bonuses[0], None))

    def revealed(self, state):
        return min(state.round, 1)

    def as_mover(self, state, seat):
        return replace(state, mover=seat) if len(state.said[seat]) < ROUNDS else None

    def can_plan(self, state, seat):
        return True

    def meaning(self, state, move):
        return move


class Typist:
    def read(self, state, typed):
        Rules().apply(state, typed.strip())
        return typed.strip()

    def suggest(self, state, typed, language):
        numbers = state.open_numbers if state.round < ROUNDS else []
        return [number for number in numbers if number.startswith(typed.strip())]


class Composer:
    def compose(self, state, picks):
        if picks:
            return Step(Phrase("tiny-prompt"), move=picks[0], notes=(verbatim(f"→ {picks[0]}"),))
        choices = tuple(Choice(number, verbatim(number)) for number in state.open_numbers)
        return Step(Phrase("tiny-prompt"), choices)

    def picks_for(self, state, move):
        return (move,)


class Narrator:
    def options(self, options):
        return [Phrase("tiny-option-bonus-value", value=value) for value in options.values()]

    def progress(self, state):
        return Phrase("tiny-progress", round=min(state.round + 1, ROUNDS))

    def played(self, state, index, name):
        turn, seat = divmod(index, len(state.said))
        return Phrase("tiny-played", name=name, number=state.said[seat][turn])

    def caption(self, state, names):
        said = tuple("".join(numbers) or "-" for numbers in state.said)
        return Phrase("tiny-table", names=tuple(names), said=said)

    def position(self, state, names):
        return [self.caption(state, names)]

    def items(self, breakdown):
        return [(verbatim(key), points) for key, points in breakdown.items()]

    def outcome(self, state, names):
        return []

    def rules(self, state):
        return [Phrase("tiny-rules")]


def draw(state, scene, *_):
    """A picture that differs from one turn to the next."""
    return Image.new("RGB", (32, 16), (0, 30 * sum(map(len, state.said)), 0))


def choose(view, level, seed):
    numbers = view.open_numbers
    if level is Level.EASY:
        return Random(seed).choice(numbers)
    return view.bonuses[view.round] if view.bonuses[view.round] in numbers else numbers[-1]


TINY = Game(
    name="tiny",
    seats=range(1, 5),
    dealer=Dealer(),
    rules=Rules(),
    typist=Typist(),
    composer=Composer(),
    narrator=Narrator(),
    painter=SimpleNamespace(table=draw, board=draw, panel=draw, score=draw),
    computer=choose,
    options=(Option("bonus", NUMBERS),),
)
