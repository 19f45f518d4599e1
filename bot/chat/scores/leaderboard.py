"""`/leaderboard`: a game's ratings in a server, or the tries at a daily deal."""

from collections.abc import Collection, Sequence

from bot.chat.kit import describe
from bot.chat.kit.actions import pager
from bot.chat.kit.ask import Ask
from bot.chat.kit.message import Message, Row, in_rows, lines, option
from bot.chat.kit.slash import Argument, Command, game_argument
from bot.chat.kit.text import mention, relative
from bot.chat.scores import result_text, score
from bot.chat.scores.sharing import Lookup
from bot.core.errors import Refusal
from bot.core.game import AnyGame
from bot.core.phrases import Phrase
from bot.matches import durations
from bot.matches.scores import lookups
from bot.model.results import SETTLED_AFTER
from bot.storage.leaderboards import Board, Line
from bot.storage.visibility import Sight

_PER_PAGE = 10


async def _leaderboard(ask: Ask, game: str | None = None, daily: bool = False) -> None:
    if ask.guild_id is None:
        raise Refusal("leaderboard-in-servers")
    games = [name for name, each in ask.store.games.items() if 1 in each.seats or not daily]
    if game is None:
        played = await lookups.most_played(ask.store, ask.guild_id)
        game = next((name for name in (*played, *games) if name in games), None)
    if game is None or game not in games:
        raise Refusal("daily-not-solo")
    await BOARD.answer(ask, game, durations.day_of(ask.store.now()) if daily else "", "0")


async def _board(ask: Ask, sight: Sight, game: str, day: str, number: str) -> Message:
    board = Board(sight.guild_id or 0, game, day or None)
    page = await lookups.page(ask.store, board, ask.user.id, int(number), _PER_PAGE)
    shown, own = page.lines, page.own
    notes = _notes(board, shown, ask.store.now())
    if shown and sight.user_id is not None:
        notes.insert(0, _own_place(board, own, page.size))
    text = lines(
        ask.say("leaderboard-heading", title=_title(board)),
        *(ask.say(_line(board, line, shown)) + " ◂" * (line == own) for line in shown),
        *map(ask.say, notes),
    )
    rows = [_tries(ask, board, shown), pager(BOARD.turn, ask, page.number, page.pages, game, day)]
    return Message(text, [*rows, *_other_boards(ask, board)])


def _title(board: Board) -> Phrase:
    game = describe.title(board.game)
    if board.day:
        return Phrase("daily-title", game=game, day=board.day)
    return Phrase("leaderboard-ratings", game=game)


def _points(board: Board, line: Line) -> str:
    return str(line.points) if board.day else result_text.rating(line.points, line.matches)


def _line(board: Board, line: Line, page: Sequence[Line]) -> Phrase:
    # Namesakes get their usernames only once they use the bot again.
    has_namesake = sum(each.name == line.name for each in page) > 1
    return Phrase(
        "leaderboard-try" if board.day else "leaderboard-rating",
        place=str(line.place),
        name=mention(line.user_id) if has_namesake else result_text.person(line.name),
        points=_points(board, line),
        matches=line.matches,
    )


def _own_place(board: Board, own: Line | None, size: int) -> Phrase:
    if own is None:
        return Phrase("leaderboard-not-on-it")
    return Phrase("leaderboard-own", place=str(own.place), size=size, points=_points(board, own))


def _notes(board: Board, shown: Sequence[Line], now: int) -> list[Phrase]:
    if board.day is None and not shown:
        return [Phrase("leaderboard-no-ratings")]
    if board.day is None:
        provisional = any(line.matches < SETTLED_AFTER for line in shown)
        return [Phrase("scores-provisional", matches=SETTLED_AFTER)] if provisional else []
    notes = [] if shown else [Phrase("leaderboard-no-tries")]
    if now < (end := durations.end_of(board.day)):
        notes.append(Phrase("leaderboard-open", game=board.game, when=relative(end)))
    return notes


def _tries(ask: Ask, board: Board, shown: Sequence[Line]) -> Row:
    """The menu with which anyone may look into a day's tries, once the day is over."""
    if not (shown and board.day) or ask.store.now() < durations.end_of(board.day):
        return []
    options = [
        option(f"{ask.label('verbatim', text=result_text.person(t.name))} {t.points}", t.match_id)
        for t in shown
    ]
    return [score.look_into.menu(ask.label("scores-open"), options)]


def _other_boards(ask: Ask, board: Board) -> list[Row]:
    today = durations.day_of(ask.store.now())
    if board.day:
        near = (durations.shifted(board.day, -1), durations.shifted(board.day, 1))
        others = {day: (board.game, day) for day in near if day <= today}
        games = [board.game]
    else:
        solo = 1 in ask.store.games[board.game].seats
        others = {ask.label("leaderboard-daily"): (board.game, today)} if solo else {}
        games = [game for game in ask.store.games if game != board.game]
    others |= {ask.label("leaderboard-ratings", game=describe.title(g)): (g, "") for g in games}
    return in_rows(BOARD.turn.button(label, *where, 0) for label, where in others.items())


def command(games: Collection[AnyGame]) -> Command:
    arguments = [game_argument(games), Argument("leaderboard-argument-daily", bool)]
    return Command("leaderboard", _leaderboard, arguments)


BOARD = Lookup("leaderboard", _board)
