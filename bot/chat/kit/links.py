"""Buttons that lead into a feature from screens that may not import it."""

from discord.ui import Button, View

from bot.chat.kit.actions import Verb
from bot.core.phrases import Say

HOW_TO_PLAY = Verb("how-to-play")


def how_to_play(label: Say, game: str, match_id: str) -> Button[View]:
    return HOW_TO_PLAY.button(label("button-how-to-play"), game, match_id)
