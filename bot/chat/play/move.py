"""`/move`, for those who would rather type."""

import asyncio
from collections.abc import Mapping

from discord import app_commands

from bot.chat.kit import places
from bot.chat.kit.ask import Ask
from bot.chat.kit.slash import Argument, Command
from bot.chat.play import confirming
from bot.core.errors import IllegalMove, Refusal
from bot.matches.play import turns

MOVE_LENGTH = 300


async def _move(ask: Ask, move: str) -> None:
    table = await places.started_here(ask)
    turns.require_turn(table, ask.user.id)
    if len(move) > MOVE_LENGTH:
        raise Refusal("move-too-long", limit=MOVE_LENGTH)
    try:
        full = table.game.typist.read(table.position.view, move)
        await confirming.submit(ask, table.match.id, table.match.seq, full)
    except IllegalMove as illegal:
        raise Refusal("move-refused", reason=illegal.phrase(table.game.name)) from None


async def _suggest(ask: Ask, typed: str) -> Mapping[str, str]:
    table = await places.started_here(ask)
    turns.require_turn(table, ask.user.id)
    view, text = table.position.view, typed[:MOVE_LENGTH]
    moves = await asyncio.to_thread(table.game.typist.suggest, view, text, ask.language)
    return {move: move for move in moves}


MOVE = Command(
    "move",
    _move,
    [
        Argument(
            "argument-move",
            app_commands.Range[str, 1, MOVE_LENGTH],
            required=True,
            suggest=_suggest,
        )
    ],
)
