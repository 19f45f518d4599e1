"""Putting a match's notice into words, in each of the forms that it can fall back on."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from discord import ButtonStyle

from bot.chat.kit import describe, sheet_view
from bot.chat.kit.message import Message, Row, lines
from bot.chat.kit.services import Services
from bot.chat.kit.text import markdown, mention
from bot.chat.outbox import announcements, reminders, turn_posts
from bot.chat.play import panel
from bot.chat.scores import score
from bot.chat.start import lobby
from bot.matches.log import DamagedMatch
from bot.matches.outbox import digests
from bot.matches.play import clocks
from bot.matches.table import Table
from bot.model.match import Status
from bot.model.notices import MatchNotice, Notice, Ping, PostLobby, ShowLobby, TurnPost
from bot.storage.file.database import StorageFailure
from bot.words import Words


class Form(Enum):
    """The forms of a message, in the order in which they are tried."""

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


def forms_of(notice: Notice) -> list[Form]:
    if not isinstance(notice, TurnPost | MatchNotice | Ping | ShowLobby | PostLobby):
        return [Form.WHOLE]
    pictured = isinstance(notice, TurnPost | ShowLobby)
    return [form for form in Form if form is not Form.TEXT or pictured]


async def message(
    services: Services,
    table: Table,
    notice: Notice,
    form: Form,
    others: Sequence[Table],
    *,
    by_dm: bool = False,
) -> Message | None:
    """Word a notice, or give None if there is nothing to say. Raises Unworded.

    A ping speaks too of the `others`, which are its person's other turns.
    """
    try:
        shown = clocks.as_it_arrives(table, notice, with_board=form.has_pictures)
        shown = describe.nameless(shown) if form is Form.NAMELESS else shown
        match notice:
            case _ if form is Form.BARE:
                return _bare(shown, notice)
            case TurnPost():
                return await _turn_post(services, shown, notice, form)
            case MatchNotice():
                return announcements.news(shown, notice)
            case Ping():
                return _ping(shown, notice, others, by_dm=by_dm)
            case ShowLobby() if form.has_pictures and _ended_in_its_thread(shown):
                return await score.pictured_result(services.studio, shown)
            case _ if form is Form.WHOLE:
                return await sheet_view.in_lobby(services, shown, lobby.message(shown))
        return lobby.message(shown)
    except (StorageFailure, DamagedMatch):
        raise
    except Exception as error:
        raise Unworded from error


def _ended_in_its_thread(table: Table) -> bool:
    """Whether a match was finished in its lobby's thread, whose channel has no picture of it."""
    match = table.match
    return match.status is Status.FINISHED and match.thread_id == match.lobby_id


async def _turn_post(services: Services, table: Table, notice: TurnPost, form: Form) -> Message:
    match, post = table.match, await turn_posts.turn_post(services.store, table, notice)
    if form.has_pictures:
        picture = await services.studio.table(table, table.position_at(notice.seq), match.language)
        return replace(post, attachments=[picture])
    text = post.without_files(_apology(table, notice, "plain-no-picture"))
    under_way = notice.seq == match.seq and match.status.under_way
    return replace(text, rows=_play(table)) if under_way else text


def _ping(table: Table, ping: Ping, others: Sequence[Table], *, by_dm: bool) -> Message:
    language = (by_dm and table.person(ping.user_id).language) or table.match.language
    if others := others if by_dm else digests.in_same_place(table, others):
        others = [
            clocks.as_it_arrives(each, digests.for_turn(each, ping), with_board=True)
            for each in others
        ]
        return reminders.digest(table, others, ping, language, by_dm=by_dm)
    return reminders.nudge(table, ping, language, by_dm=by_dm)


def _bare(table: Table, notice: Notice) -> Message | None:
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
