"""How to play: one picture and a few words, which lead on to the lessons and the rules."""

from discord import ButtonStyle

from bot.chat.kit import describe, links
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message
from bot.chat.learn import lessons, rules
from bot.core.phrases import Phrase


@action(links.HOW_TO_PLAY, Ack.PRIVATE)
async def _how_to_play(ask: Ask, game: str, match_id: str) -> None:
    teacher = ask.club.games[game].teacher
    if teacher is None:
        await rules.page.handler(ask, game, match_id, "0")
        return
    summary = teacher.summary(await rules.view_of(ask, match_id))
    alt = Phrase("how-to-play-alt", game=describe.title(game))
    picture = await ask.services.studio.draw(game, (), ask.language, teacher.summary_picture, alt)
    row = [
        lessons.go_on.button(ask.label("button-lessons"), game, style=ButtonStyle.primary),
        rules.page.button(ask.label("button-rules"), game, match_id, 0),
    ]
    await ask.reply(Message(ask.say(summary), [row], [picture]))
