"""`/board` and the post's Zoom button: the table or a seat's part large, for anybody."""

import discord
from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, in_rows
from bot.chat.kit.slash import Argument, Command
from bot.chat.kit.text import pack
from bot.core.errors import Refusal
from bot.core.phrases import Say
from bot.matches.table import Table

_WHOLE_TABLE = "all"


def zoom_button(label: Say, match_id: str, seat: int) -> Button[View]:
    """Shows this seat's part first, with a button for each of the others."""
    return _open.button(label("button-zoom"), match_id, seat, emoji="🔍")


async def _zoom(ask: Ask, match_id: str, seat: str) -> None:
    await _show(ask, await places.table(ask, match_id), None if seat == _WHOLE_TABLE else int(seat))


_open = action("zoom", Ack.PRIVATE)(_zoom)
_switch = action("board", Ack.UPDATE)(_zoom)


async def _show(ask: Ask, table: Table, seat: int | None) -> None:
    game, view, names = table.game, table.position.view, describe.names(table, ask.say)
    picture = await ask.services.studio.picture(
        table,
        ask.language,
        lambda scene: game.painter.board(view, scene, seat),
        game.narrator.caption(view, names),
    )
    parts = [*enumerate(describe.names(table, ask.label)), (None, ask.label("button-whole-table"))]
    buttons = (
        _switch.button(
            name,
            table.match.id,
            _WHOLE_TABLE if number is None else number,
            style=ButtonStyle.primary if number == seat else ButtonStyle.secondary,
        )
        for number, name in parts
    )
    heading = f"**{ask.say(game.narrator.progress(view))}** · {describe.scores(table, ask.say)}"
    await ask.reply(Message(heading, in_rows(buttons), [picture]))


async def _board(ask: Ask, player: discord.User | None = None, text: bool = False) -> None:
    table = await places.started_here(ask)
    seat = player and table.seat_of(player.id)
    if player and not seat:
        raise Refusal("not-at-this-table")
    if not text:
        await _show(ask, table, seat.number if seat else None)
        return
    paragraphs = table.game.narrator.position(table.position.view, describe.names(table, ask.say))
    first, *rest = pack(map(ask.say, paragraphs))
    await ask.reply(Message(first))
    for more in rest:
        await ask.add(Message(more))


BOARD = Command(
    "board", _board, [Argument("argument-player", discord.User), Argument("argument-text", bool)]
)
