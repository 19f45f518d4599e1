"""The move panel: a private message that builds a move from the game's composer, tap by tap.

The picks so far travel in each button's id, with the match and the position that they are for.
"""

import logging

from bot.chat.kit import places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.slash import Command
from bot.chat.play import verbs
from bot.chat.play.panel_screen import show
from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.core.steps import Picks, follow
from bot.matches import whereabouts
from bot.matches.log import DamagedMatch
from bot.matches.play import queued_moves
from bot.matches.table import Table

log = logging.getLogger(__name__)


async def show_moved_on(ask: Ask, table: Table, seq: int, picks: Picks = ()) -> None:
    """Answer a button of an earlier position with the present one, keeping what still holds."""
    seat = table.seat_of(ask.user.id)
    playing = seat and not seat.level and table.match.status.under_way
    kept = queued_moves.carry_over(table, seat, seq, picks) if seat and playing else ()
    news = "panel-stale" if not kept else "panel-kept" if kept == picks else "panel-kept-part"
    await show(ask, table, kept, Phrase(news))


def finished_move(table: Table, user_id: int, picks: Picks) -> str:
    """The move that a person's picks make in the present position. Raises Refusal."""
    view = queued_moves.view_for(table, table.player(user_id))
    draft = follow(table.game.composer, view, picks)
    if draft is None or draft.step.move is None:
        raise Refusal("panel-not-on-offer")
    return draft.step.move


async def _go_to(ask: Ask, match_id: str, seq: str, picks: str) -> None:
    table = await places.table(ask, match_id)
    if table.match.seq == int(seq):
        await show(ask, table, verbs.picks_in(picks))
    else:
        await show_moved_on(ask, table, int(seq), verbs.picks_in(picks))


# A button of the turn's post opens a new panel; the panel's own redraw it.
take = action("take", Ack.PRIVATE)(_go_to)
tap = action(verbs.TAP, Ack.UPDATE)(_go_to)
back = action(verbs.BACK, Ack.UPDATE)(_go_to)
reset = action(verbs.RESET, Ack.UPDATE)(_go_to)


@action(verbs.PICK, Ack.UPDATE)
async def pick(ask: Ask, match_id: str, seq: str, picks: str, _menu: str) -> None:
    await _go_to(ask, match_id, seq, f"{picks},{ask.chosen[0]}")


@action("play", Ack.PRIVATE)
async def open_panel(ask: Ask, match_id: str) -> None:
    await show(ask, await places.table(ask, match_id))


async def show_most_urgent(ask: Ask, skipped: str | None = None) -> bool:
    """Open the asker's most urgent turn, or the one after a skipped match. False if none waits."""
    waiting = await whereabouts.waiting_for(ask.store, ask.user.id, ask.guild_id)
    first = waiting.index(skipped) + 1 if skipped in waiting else 0
    for match_id in waiting[first:] + waiting[:first]:
        try:
            await show(ask, await ask.store.look(match_id), introduce=True)
        except DamagedMatch as error:
            # Skip a damaged match, or it would stay the most urgent and hide all the others.
            log.error("%s. Run `arboleda check`.", error)
        else:
            return True
    return False


async def _play(ask: Ask) -> None:
    """The match that is played here or, if there is none, the asker's most urgent turn."""
    here = await places.match_here(ask)
    if here and here.match.status.under_way:
        await show(ask, here)
    elif not await show_most_urgent(ask):
        await show(ask, await places.started_here(ask))


PLAY = Command("play", _play)
