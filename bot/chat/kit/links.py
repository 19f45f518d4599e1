"""Buttons that lead into a feature from screens that may not import it."""

from discord.ui import Button, View

from bot.core.phrases import Say

HOW_TO_PLAY = "how-to-play"


def how_to_play(label: Say, game: str, match_id: str) -> Button[View]:
    return Button(label=label("button-how-to-play"), custom_id=f"{HOW_TO_PLAY}:{game}:{match_id}")
