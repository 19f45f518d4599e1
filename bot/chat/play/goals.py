"""Goals: what is still to be won, with its rule and a seat's progress."""

from discord.ui import Button, View

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, in_rows, lines
from bot.chat.play import verbs
from bot.core.errors import Refusal
from bot.core.phrases import Phrase, Say

# In place of a panel's `seq`, when there is no panel to go back to.
_NO_PANEL = "0"


def button(label: Say, match_id: str) -> Button[View]:
    return _open.button(label("button-goals"), match_id, emoji="🎯")


@action("open-goals", Ack.PRIVATE)
async def _open(ask: Ask, match_id: str) -> None:
    await _page.handler(ask, match_id, _NO_PANEL, "", "0")


@action(verbs.GOALS, Ack.UPDATE)
async def _page(ask: Ask, match_id: str, seq: str, picks: str, number: str) -> None:
    table = await places.table(ask, match_id)
    teacher, view = table.game.teacher, table.position.view
    if teacher is None:
        raise Refusal("unknown-button")
    own = table.seat_of(ask.user.id)
    seat = own or table.mover or table.seats[0]
    pages = teacher.goals(view, seat.number)
    # There may be fewer pages than when the button was made.
    page = max(min(int(number), len(pages) - 1), 0)
    tabs = [
        _page.button(ask.label(each.name), match_id, seq, picks, n, disabled=n == page)
        for n, each in enumerate(pages)
    ]
    rows = in_rows(tabs if len(pages) > 1 else [])
    if seq != _NO_PANEL:
        rows.append([verbs.BACK.button(ask.label("button-back-to-move"), match_id, seq, picks)])
    name = describe.name(seat, ask.say)
    picture = await ask.services.studio.picture(
        table,
        ask.language,
        lambda scene: teacher.goals_picture(view, scene, seat.number, page),
        Phrase("goals-alt", name=name),
        "-goals",
    )
    text = lines(None if own else ask.say("goals-of", name=name), ask.say(pages[page].text))
    await ask.reply(Message(text, rows, [picture]))
