"""Hutan, put together."""

from bot.core.game import Game
from bot.games.hutan import composer, computer, dealer, narrator, rules, typist
from bot.games.hutan.components import SCENARIOS
from bot.games.hutan.picture import painter
from bot.games.hutan.puzzles import SOLVER
from bot.games.hutan.review import ANALYST
from bot.games.hutan.scorer import SCORER
from bot.games.hutan.state import State
from bot.games.hutan.teaching import rulebook, teacher

GAME: Game[State] = Game(
    name="hutan",
    seats=range(1, 5),
    dealer=dealer,
    rules=rules,
    typist=typist,
    composer=composer,
    narrator=narrator,
    painter=painter,
    rulebook=rulebook.chapters,
    computer=computer.choose,
    options=dealer.OPTIONS,
    campaign={letter: scenario.target for letter, scenario in SCENARIOS.items()},
    teacher=teacher,
    analyst=ANALYST,
    scorer=SCORER,
    solver=SOLVER,
)
