"""`/replay`: a match as an animation, and one position at a time."""

from discord.ui import Button, View

from bot.chat.kit import describe, visibility
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import MENU_OPTIONS, Message, Row, lines, option
from bot.chat.kit.slash import Command
from bot.chat.scores import match_search, result_text
from bot.chat.scores.sharing import Lookup
from bot.core.errors import Refusal
from bot.core.phrases import Say
from bot.matches.log import moves_in_force
from bot.matches.scores import lookups
from bot.storage.visibility import Sight


def button(label: Say, match_id: str) -> Button[View]:
    return watch.button(label("replay-button"), match_id, emoji="🎞️")


async def _replay(ask: Ask, match: str | None = None) -> None:
    match_id = await match_search.meant_or_latest(ask, match)
    if match_id is None:
        raise Refusal("replay-none")
    await FILM.answer(ask, match_id)


async def _film(ask: Ask, sight: Sight, match_id: str) -> Message:
    table = await lookups.table(ask.store, sight, match_id)
    say, studio = ask.say, ask.services.studio
    moves = len(table.position.moves)
    if not moves:
        raise Refusal("replay-no-moves")
    # Room is checked first, so that a full queue does not use up the asker's allowance.
    studio.require_room_for_replay()
    ask.services.replays.spend(ask.user.id, table.now)
    film = await studio.replay(table, ask.language)
    heading = f"{result_text.heading(table, say)} · {say('replay-moves', moves=moves)}"
    steps = begin.button(ask.label("replay-step-through"), match_id)
    text = lines(heading, result_text.winner(table, say), describe.scores(table, say))
    return Message(text, [[steps]], [film])


async def still(ask: Ask, match_id: str, number: int) -> Message:
    """The position after so many moves, or the last if an undo has left fewer."""
    table, say = await lookups.table(ask.store, await visibility.asker(ask), match_id), ask.say
    moves = moves_in_force(table.events)
    number = min(number, len(moves))
    position = table.position_after([moved.move for moved in moves[:number]])
    where = say("replay-move", number=number, moves=len(moves))
    text = lines(
        f"{result_text.heading(table, say)} · {where}",
        describe.played(table, moves[:number], say) if number else None,
        result_text.winner(table, say) if number == len(moves) else None,
        describe.scores(table, say, position.verdict.scores, number),
    )
    picture = await ask.services.studio.table(table, position, ask.language, replay=True)
    return Message(text, _controls(ask.label, match_id, number, len(moves)), [picture])


def _controls(label: Say, match_id: str, number: int, moves: int) -> list[Row]:
    goals = {
        "replay-first": 0,
        "page-previous": max(number - 1, 0),
        "page-next": min(number + 1, moves),
        "replay-last": moves,
    }
    # Two buttons may lead to one position, but not have one id.
    buttons = [
        step.button(label(key), match_id, goal, tag, disabled=goal == number)
        for tag, (key, goal) in enumerate(goals.items())
    ]
    stops = range(0, moves + 1, moves // MENU_OPTIONS + 1)
    options = [option(label("replay-move", number=n, moves=moves), n) for n in stops]
    return [buttons, [leap.menu(label("replay-go-to"), options, match_id)]]


@action("watch", Ack.PRIVATE)
async def watch(ask: Ask, match_id: str) -> None:
    await FILM.answer(ask, match_id)


@action("steps", Ack.PRIVATE)
async def begin(ask: Ask, match_id: str) -> None:
    await ask.reply(await still(ask, match_id, 0))


@action("step", Ack.UPDATE)
async def step(ask: Ask, match_id: str, number: str, _tag: str) -> None:
    await ask.reply(await still(ask, match_id, int(number)))


@action("leap", Ack.UPDATE)
async def leap(ask: Ask, match_id: str) -> None:
    await ask.reply(await still(ask, match_id, int(ask.chosen[0])))


FILM = Lookup("replay", _film)
REPLAY = Command("replay", _replay, [match_search.MATCH])
