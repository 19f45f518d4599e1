"""Putting a match's notice into words, in each of the forms that it can fall back on."""

from dataclasses import replace
from enum import Enum, auto
from typing import Any

from discord import ButtonStyle

from bot.chat.kit import describe, plain_text
from bot.chat.kit.message import Attachment, Message, Row, lines
from bot.chat.kit.services import Services
from bot.chat.kit.studio import Studio
from bot.chat.kit.text import markdown, mention
from bot.chat.outbox import announcements, turn_posts
from bot.chat.play import panel
from bot.chat.start import lobby
from bot.matches.play import clocks
from bot.matches.table import Table
from bot.model.notices import MatchNotice, Notice, Ping, PostLobby, ShowLobby, TurnPost
from bot.words import Words


class Form(Enum):
    """In the order in which they are tried."""

    WHOLE = auto()
    # Without what people wrote, which is all that a server's filters could object to.
    NAMELESS = auto()
    TEXT = auto()
    # One fixed sentence and a Play button, which need nothing of the game.
    BARE = auto()

    @property
    def has_pictures(self) -> bool:
        return self in (Form.WHOLE, Form.NAMELESS)


class Unworded(Exception):
    """A notice could not be put into words or drawn. Its cause says why."""


class _NoPictures(Studio):
    async def draw(self, *arguments: Any, **options: Any) -> Attachment:
        return Attachment("", b"")


def as_shown(table: Table, notice: Notice, form: Form) -> Table:
    """A copy of the table to word the notice from."""
    shown = clocks.as_it_arrives(table, notice, with_board=form.has_pictures)
    return describe.nameless(shown) if form is Form.NAMELESS else shown


async def post(services: Services, table: Table, notice: Notice, form: Form) -> Message | None:
    """For any notice but a nudge. None if there is nothing to say."""
    if form is Form.BARE:
        return bare(table, notice)
    match notice:
        case ShowLobby() | PostLobby():
            return lobby.message(table)
        case MatchNotice():
            return announcements.news(table, notice)
        case TurnPost() if form is Form.TEXT:
            return await _as_text(services, table, notice)
        case TurnPost():
            return await turn_posts.turn_post(services, table, notice)
    return None


async def _as_text(services: Services, table: Table, notice: TurnPost) -> Message:
    whole = await turn_posts.turn_post(replace(services, studio=_NoPictures()), table, notice)
    text = plain_text.without_files(whole, _apology(table, notice, "plain-no-picture"))
    under_way = notice.seq == table.match.seq and table.match.status.under_way
    return replace(text, rows=_play(table)) if under_way else text


def bare(table: Table, notice: Notice) -> Message | None:
    match, say = table.match, markdown(table.match.language)
    game = describe.title(match.game)
    match notice:
        case PostLobby():
            return Message(say(game))
        case TurnPost() if notice.seq == match.seq and table.mover and notice.pings:
            text = say("plain-your-turn", who=mention(notice.pings[0]), game=game)
            apology = _apology(table, notice, "plain-refused")
            return Message(lines(text, apology), _play(table), pings=notice.pings)
        case TurnPost() if notice.seq == match.seq:
            key, pings = "plain-turn" if table.mover else "plain-over", notice.pings
        case MatchNotice():
            key, pings = "plain-news", notice.pings
        case Ping():
            key, pings = "plain-news", (notice.user_id,)
        case _:
            return None
    called = " ".join(map(mention, pings))
    text = lines(say(key, game=game), _apology(table, notice, "plain-refused"), called)
    return Message(text, _play(table), pings=pings)


def _apology(table: Table, notice: Notice, key: str) -> str:
    say = markdown(table.match.language)
    untimed = isinstance(notice, TurnPost) and notice.seq == table.match.seq and clocks.timed(table)
    return f"{say(key)} {say('plain-no-deadline')}" if untimed else say(key)


def _play(table: Table) -> list[Row]:
    match = table.match
    label = Words(match.language)("button-play")
    button = panel.open_panel.button(label, match.id, style=ButtonStyle.primary)
    return [[button]] if match.status.under_way else []
