"""The note that says why a match has stopped and how to go on, sent wherever it can be read."""

from collections.abc import Awaitable, Callable, Sequence

import discord
from discord import ButtonStyle

from bot.chat.kit import describe
from bot.chat.kit.message import Message, lines
from bot.chat.kit.text import markdown, mention
from bot.chat.play import panel, stopped
from bot.matches.outbox import stops
from bot.matches.outbox.stops import Surroundings
from bot.matches.table import Table
from bot.model.match import Obstacle, Status
from bot.model.notices import Stopped
from bot.words import Words

_REMOVED = "removed"
_MOVABLE = (Obstacle.LOCKED, Obstacle.CLOSED, Obstacle.DELETED)
_WORTH_A_RETRY = (Obstacle.LOCKED, Obstacle.CLOSED)


async def send(
    arrives: Callable[[int | discord.Object, Message, str], Awaitable[bool]],
    table: Table,
    note: Stopped,
    around: Surroundings,
    nonce: str,
) -> bool:
    """Send the note to the thread's channel or by DM, and say if it arrived. Raises FAULTS."""
    match = table.match
    cause = _REMOVED if around.removed else note.cause
    awake = [who for who, welcome in stops.welcome_at(table).items() if welcome <= table.now]
    has_parent = match.thread_id not in (None, match.channel_id) and not around.removed

    async def post(channel_id: int, people: Sequence[int]) -> bool:
        message = _message(table, cause, people, match.language, by_dm=False)
        return await arrives(channel_id, message, nonce)

    if cause == stops.DAMAGED and await post(match.thread_id or match.channel_id, awake):
        return True
    if has_parent and not around.private and await post(match.channel_id, awake):
        return True
    told = False
    for who in awake:
        language = table.person(who).language or match.language
        message = _message(table, cause, [who], language, by_dm=True)
        # Discord would take one nonce for one message, even in two channels.
        own_nonce = f"{nonce[:-1]}-{stops.audience(table).index(who)}"
        told |= await arrives(discord.Object(who), message, own_nonce)
    # Who plays in a private thread is not for its channel to know, so only one of them is named.
    return told or (has_parent and around.private and await post(match.channel_id, awake[:1]))


def _message(
    table: Table, cause: str, people: Sequence[int], language: str, *, by_dm: bool
) -> Message:
    """Word the note with nothing that a person wrote, so that no filter can refuse it."""
    match, say, label = table.match, markdown(language), Words(language)
    in_lobby = match.status is Status.LOBBY
    buttons, way_on = [], None
    if cause in _WORTH_A_RETRY:
        buttons.append(stopped.try_again.button(label("button-retry-thread"), match.id))
    if cause in _MOVABLE:
        way_on = "stopped-lobby" if in_lobby else "stopped-move" if by_dm else "stopped-move-here"
    if way_on == "stopped-move-here":
        buttons.append(stopped.move_here.button(label("button-move-here"), match.id))
    if cause == Obstacle.FAILING and not in_lobby:
        play = panel.open_panel.button(label("button-play"), match.id, style=ButtonStyle.primary)
        buttons.append(play)
    text = lines(
        say(
            "stopped",
            cause=cause,
            who=" ".join(map(mention, people)),
            game=describe.title(match.game),
        ),
        way_on and say(way_on),
        None if cause in (Obstacle.DELETED, _REMOVED) else describe.link(match),
    )
    return Message(text, [buttons], pings=people)
