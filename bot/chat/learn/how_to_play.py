"""How to play: one picture and a few words, which lead on to the lessons and the rules."""

from random import Random
from typing import Any

from discord import ButtonStyle

from bot.chat.kit import describe, links
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message
from bot.chat.learn import lessons, rules
from bot.core.phrases import Phrase
from bot.core.position import Position


@action(links.HOW_TO_PLAY, Ack.PRIVATE)
async def _how_to_play(ask: Ask, game: str, match_id: str) -> None:
    teacher = ask.store.games[game].teacher
    if teacher is None:
        await rules.page.handler(ask, game, match_id, "0")
        return
    view = await _view(ask, match_id)
    alt = Phrase("how-to-play-alt", game=describe.title(game))
    picture = await ask.services.studio.draw(
        game, (), ask.language, lambda scene: teacher.summary_picture(scene, view), alt
    )
    row = [
        lessons.go_on.button(ask.label("button-lessons"), game, style=ButtonStyle.primary),
        rules.page.button(ask.label("button-rules"), game, match_id, 0),
    ]
    await ask.reply(Message(ask.say(teacher.summary(view)), [row], [picture]))


async def _view(ask: Ask, match_id: str) -> Any:
    """The match's position or, since a lobby has none, a sample deal of the variant chosen."""
    if not match_id:
        return None
    table = await ask.store.look(match_id)
    if table.match.setup:
        return table.position.view
    game, seats = table.game, max(table.game.seats)
    return Position.start(game, game.dealer.deal(table.match.options, seats, Random(0)), seats).view
