"""The panel's Hint button, which fills in the move that the hard computer would play."""

from discord import ButtonStyle

from bot.chat.kit import places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message
from bot.chat.play import panel, verbs
from bot.core.errors import Refusal
from bot.core.game import Level
from bot.core.phrases import Phrase
from bot.matches import timers
from bot.matches.computer.thinker import RandomMove
from bot.matches.play import hints


@action(verbs.ASK_HINT, Ack.UPDATE)
async def _ask_first(ask: Ask, match_id: str, seq: str, picks: str) -> None:
    """Ask before showing a hint that would rule out a record."""
    table = await places.table(ask, match_id)
    if table.match.seq != int(seq) or not hints.forfeits(table):
        await hint.handler(ask, match_id, seq)
        return
    hints.require_allowed(table, ask.user.id)
    row = [
        verbs.BACK.button(ask.label("button-back"), match_id, seq, picks),
        hint.button(ask.label("button-show-hint"), match_id, seq, style=ButtonStyle.primary),
    ]
    await ask.reply(Message(ask.say("hint-question", people=len(table.user_ids)), [row]))


@action(verbs.HINT, Ack.UPDATE)
async def hint(ask: Ask, match_id: str, seq: str) -> None:
    table = await places.table(ask, match_id)
    if table.match.seq != int(seq):
        await panel.show_moved_on(ask, table, int(seq))
        return
    hints.require_allowed(table, ask.user.id)
    if not await ask.acknowledge():
        return
    ask.services.hints.spend(ask.user.id, table.now)
    game, view = table.game, table.position.view
    move = await ask.services.thinker.choose(game, view, Level.HARD, timers.seed_for(table))
    if isinstance(move, RandomMove):
        raise Refusal("hint-failed")
    async with ask.store.change(match_id) as saved:
        saved.match.assisted = True
    table.match.assisted = True
    await panel.show(ask, table, game.composer.picks_for(view, move), Phrase("panel-hint"))
