"""The buttons that several screens share. Each comment gives the id's arguments.

`seq` is the event that made the position, and `picks` the choices so far, joined by commas.
"""

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit.actions import Verb
from bot.chat.kit.ask import Ask
from bot.core.phrases import Say
from bot.matches import whereabouts

# match, seq, picks
TAP = Verb("tap")
BACK = Verb("back")
RESET = Verb("reset")
CONFIRM = Verb("confirm")
# match, seq, picks, and the number of the menu or the page
PICK = Verb("pick")
GOALS = Verb("goals")
# match
SKIP = Verb("skip-turn")
NUDGE = Verb("nudge")
# game, match
HOW_TO_PLAY = Verb("how-to-play")
# game, match, and perhaps a sheet
SHEET = Verb("sheet")
# none
NEXT_TURN = Verb("next-turn")


async def next_turn_row(ask: Ask) -> list[Button[View]]:
    """The button that goes on to the asker's most urgent turn, if any is waiting."""
    count = len(await whereabouts.waiting_for(ask.store, ask.user.id, ask.guild_id))
    label = ask.label("button-next-turn", count=count)
    return [NEXT_TURN.button(label, style=ButtonStyle.primary)] if count else []


def how_to_play(label: Say, game: str, match_id: str) -> Button[View]:
    return HOW_TO_PLAY.button(label("button-how-to-play"), game, match_id)
