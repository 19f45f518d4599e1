"""`/board`: the table large, for players and onlookers alike."""

import discord

from bot.chat.kit import describe, places
from bot.chat.kit.ask import Ask
from bot.chat.kit.message import Message
from bot.chat.kit.slash import Argument, Command
from bot.chat.kit.text import pack
from bot.core.errors import Refusal


async def _board(ask: Ask, player: discord.User | None = None, text: bool = False) -> None:
    table = await places.started_here(ask)
    game, view, names = table.game, table.position.view, describe.names(table, ask.say)
    seat = player and table.seat_of(player.id)
    if player and not seat:
        raise Refusal("not-at-this-table")
    if text:
        first, *rest = pack(map(ask.say, game.narrator.position(view, names)))
        await ask.reply(Message(first))
        for more in rest:
            await ask.add(Message(more))
        return
    picture = await ask.services.studio.picture(
        table,
        ask.language,
        lambda scene: game.painter.board(view, scene, seat.number if seat else None),
        game.narrator.caption(view, names),
    )
    heading = f"**{ask.say(game.narrator.progress(view))}** · {describe.scores(table, ask.say)}"
    await ask.reply(Message(heading, attachments=[picture]))


BOARD = Command(
    "board", _board, [Argument("argument-player", discord.User), Argument("argument-text", bool)]
)
