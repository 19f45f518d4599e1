"""Malasavia, put together."""

from bot.core.game import Game
from bot.games.malasavia import composer, dealer, narrator, rules, typist
from bot.games.malasavia.computer.player import choose
from bot.games.malasavia.picture import painter
from bot.games.malasavia.puzzles import SOLVER
from bot.games.malasavia.review import ANALYST
from bot.games.malasavia.scorer import SCORER
from bot.games.malasavia.sheets import SHEETS
from bot.games.malasavia.state import State
from bot.games.malasavia.teaching import rulebook, teacher

GAME: Game[State] = Game(
    name="malasavia",
    seats=dealer.SEATS,
    dealer=dealer,
    rules=rules,
    typist=typist,
    composer=composer,
    narrator=narrator,
    painter=painter,
    rulebook=rulebook.chapters,
    computer=choose,
    options=dealer.OPTIONS,
    teacher=teacher,
    analyst=ANALYST,
    scorer=SCORER,
    solver=SOLVER,
    sheets=SHEETS,
)
