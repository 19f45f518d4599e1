from datetime import date, timedelta

import pytest

from bot.core import puzzles, record
from bot.core.game import Scene
from bot.core.phrases import UserText
from bot.core.position import Position
from bot.core.puzzles import Grade
from bot.games.registry import GAMES
from bot.matches.computer.puzzles import best_line, book_of, judge
from bot.matches.computer.thinker import Thinker
from bot.words import LANGUAGES, Words


@pytest.fixture(params=[name for name, game in GAMES.items() if game.solver])
def book(request):
    return book_of(GAMES[request.param])


def reply_to(puzzle, position, move):
    solver = puzzle.solver
    best = puzzle.known_line(position) or solver.best_line(position.view, solver.steps)
    rest = solver.best_line(position.after(move).view, solver.steps)
    return puzzles.judge(puzzle, position, best, move, rest)


def test_every_solution_ends_its_game_at_its_best(book):
    for number in range(len(book)):
        puzzle = book[number]
        end = puzzle.start.after_all(puzzle.solution)
        own, *rival = sorted(enumerate(end.verdict.scores), key=lambda at: at[0] != puzzle.seat)
        assert end.to_move is None
        assert puzzle.best == own[1] - sum(score for _, score in rival) > 0


def test_a_line_is_a_record_of_the_puzzles_position(book):
    read = record.read(book.lines[0])
    position = record.start_of(read, GAMES).after_all(read.moves)
    assert puzzles.face_up(position) == book[0].start


def test_no_days_puzzle_comes_again_within_a_year_and_the_grades_take_turns(book):
    numbers = [book.number_for(date(2027, 12, 1) + timedelta(days)) for days in range(366)]
    assert len({book.lines[number] for number in numbers}) == 366
    assert {book[number].grade for number in numbers[:3]} == set(Grade)


def test_few_moves_are_right_and_the_greediest_is_a_miss_that_is_explained(book):
    puzzle = book[0]
    start, seat = puzzle.start, puzzle.seat
    moves = puzzle.solver.moves(start.view)
    replies = {move: reply_to(puzzle, start, move) for move in moves}
    right = [move for move, reply in replies.items() if not reply.short]
    assert puzzle.solution[0] in right and len(right) <= 3
    assert max(moves, key=lambda move: puzzles.lead(start.after(move), seat)) not in right
    for move, reply in replies.items():
        assert reply.reach + reply.short == puzzle.best and reply.short >= 0
        assert reply.position == start.after_all([move, *reply.defence])
        assert reply.position.to_move in (seat, None) and not reply.solved
        if reply.short:
            assert len({Words(each)(reply.chance_lost) for each in LANGUAGES}) == len(LANGUAGES)


async def test_the_worker_accepts_a_best_line_that_is_not_the_stored_one(book):
    puzzle, other = next(
        (puzzle, move)
        for puzzle in map(book.__getitem__, range(0, len(book), len(Grade)))
        for move in puzzle.solver.moves(puzzle.start.view)
        if move != puzzle.solution[0] and not reply_to(puzzle, puzzle.start, move).short
    )
    thinker = Thinker(lambda: 0)
    try:
        reply = await judge(thinker, puzzle, puzzle.start, other)
        while not reply.solved:
            assert not reply.short
            shown, *_ = await best_line(thinker, puzzle, reply.position)
            reply = await judge(thinker, puzzle, reply.position, shown)
    finally:
        thinker.stop()
    assert puzzles.lead(reply.position, puzzle.seat) == puzzle.best


def test_only_a_hutan_puzzle_shows_the_cards_of_later_rounds():
    game, say, names = GAMES["hutan"], Words("en"), [UserText("Ana")]
    entry = record.read(book_of(game).lines[0])
    stacks = entry.setup["stacks"]
    setups = entry.setup, entry.setup | {"stacks": [*stacks[:-1], ["*", "*", "*"]]}
    matches = [Position.start(game, setup, 1).after_all(entry.moves) for setup in setups]
    scene = Scene(("Ana",), say)
    for shown in (
        lambda view: game.painter.table(view, scene).tobytes(),
        lambda view: game.painter.panel(view, scene, ()).tobytes(),
        lambda view: say(game.narrator.caption(view, names)),
        lambda view: say(game.narrator.position(view, names)[0]),
    ):
        assert len({shown(each.state) for each in matches}) == 1
        assert len({shown(puzzles.face_up(each).view) for each in matches}) == 2
