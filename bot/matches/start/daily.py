"""The daily deal: one solo setup for each server, game and UTC day, and one try at it each."""

import hmac
import secrets
from random import Random

from bot.core.errors import Refusal
from bot.matches.start import admission, starting
from bot.matches.store import Store
from bot.matches.table import Table, User
from bot.model.match import Kind, Match, Seat
from bot.storage import bot_state, erasure_marks, leaderboards
from bot.storage.file.session import Session
from bot.storage.leaderboards import Board


class AlreadyTried(Refusal):
    def __init__(self, match_id: str) -> None:
        super().__init__("daily-used")
        self.match_id = match_id


def board_of(match: Match) -> Board:
    return Board(match.guild_id or 0, match.game, match.daily)


async def require_try(session: Session, board: Board, user_id: int) -> None:
    """Check that a person may try this deal. Raises AlreadyTried, or another Refusal."""
    if tried := await leaderboards.try_of(session, board, user_id):
        raise AlreadyTried(tried)
    if await erasure_marks.has_tried(session, user_id, board.guild_id, board.game, board.day or ""):
        raise Refusal("daily-used")
    await admission.require_room(session, user_id)


async def check(store: Store, match: Match, user_id: int) -> None:
    """Check that a try could start in the match's channel. Raises as `require_try` does."""
    async with store.database.reading() as session:
        await admission.require_allowed(session, match.guild_id or 0, match.channel_id)
        await require_try(session, board_of(match), user_id)


async def start(store: Store, match: Match, player: User) -> Table:
    """Use up a person's try, and deal it. Raises as `require_try` does."""
    board = board_of(match)
    match.kind, dealer = Kind.DAILY, store.games[match.game].dealer
    async with store.writing() as session:
        await require_try(session, board, player.id)
        setup = dealer.deal(match.options, 1, await _chance(session, board))
        seat = Seat(number=0, user_id=player.id, name=player.name)
        table = await starting.start(store, session, match, [seat], setup)
        await leaderboards.add_try(session, board, player.id, match.id)
    return table


async def _chance(session: Session, board: Board) -> Random:
    """The day's random source, which nobody can work out without this installation's secret."""
    secret = await bot_state.read(session, "daily-secret")
    if secret is None:
        secret = secrets.token_hex(32)
        await bot_state.write(session, "daily-secret", secret)
    deal = f"{board.guild_id}:{board.game}:{board.day}"
    return Random(hmac.digest(secret.encode(), deal.encode(), "sha256"))
