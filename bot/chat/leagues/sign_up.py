"""A season's sign-up: its message, and the buttons for joining, leaving and starting."""

import discord
from discord import ButtonStyle

from bot.chat.kit import places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.discord_errors import FAULTS
from bot.chat.kit.message import Message, Row, lines
from bot.chat.kit.text import MESSAGE_LENGTH, date, markdown, mention, relative
from bot.chat.leagues import access, panel, wording
from bot.chat.play import verbs
from bot.core.errors import Refusal
from bot.core.phrases import Say
from bot.matches.leagues import managing, sign_up
from bot.matches.leagues import season as seasons
from bot.matches.leagues.season import Season
from bot.model.leagues import Stage
from bot.words import Words


def message(season: Season, language: str) -> Message:
    league, say = season.league, markdown(language)
    heading = wording.heading(season, say)
    if league.stage is not Stage.SIGN_UP:
        key = "league-sign-up-started" if season.fixtures else f"league-{league.stage}"
        return Message(lines(heading, say(key, players=len(season.entrants))))
    each = sign_up.matches_each(season)
    terms = lines(
        heading,
        say(f"{league.game}-summary"),
        say(
            "league-matches-each" if min(each) == max(each) else "league-matches-range",
            least=min(each),
            matches=max(each),
            divisions=len(each),
        ),
        wording.time(season, say),
        say(
            "league-sign-up-closes",
            who=mention(league.organiser_id) if league.organiser_id else say("league-any-player"),
            when=relative(league.closes_at),
            least=league.seats,
        ),
    )
    players = _players(season, say, MESSAGE_LENGTH - len(terms) - 1)
    return Message(lines(terms, players), _buttons(season, Words(language)))


def _players(season: Season, say: Say, room: int) -> str:
    """The latest to join are the ones shown, if not all fit, so that each sees their own name."""
    names = [say("verbatim", text=wording.player(entrant)) for entrant in season.entrants]
    count = say("league-players", players=len(names), limit=sign_up.MOST_PLAYERS)
    while len(text := f"{count} {', '.join(names)}") > room and len(names) > 1:
        names[:2] = ["…"]
    return text.rstrip()


def _buttons(season: Season, label: Say) -> list[Row]:
    league = season.league
    return [
        [
            join.button(label("button-join"), league.id, style=ButtonStyle.primary),
            leave.button(label("button-leave"), league.id),
            _start.button(label("button-start"), league.id, style=ButtonStyle.success),
        ],
        [
            verbs.how_to_play(label, league.game, ""),
            panel.open_panel.button(label("button-change"), league.id),
        ],
    ]


@action("league-join", Ack.PRIVATE)
async def join(ask: Ask, league_id: str) -> None:
    await access.season(ask, league_id)
    async with seasons.change(ask.store, league_id) as (session, season):
        await sign_up.join(session, season, ask.user)
    await ask.tell("league-joined-aside" if ask.user.id in season.removers else "league-joined")


@action("league-leave", Ack.PRIVATE)
async def leave(ask: Ask, league_id: str) -> None:
    """From a sign-up at once, and from a season only after a question."""
    season = await access.season(ask, league_id)
    entrant = season.entrant(ask.user.id)
    if season.league.stage.under_way and entrant and not entrant.gone:
        yes = _drop_out.button(ask.label("league-leave"), league_id, style=ButtonStyle.danger)
        await ask.reply(Message(ask.say("league-leave-question"), [[yes]]))
        return
    async with seasons.change(ask.store, league_id) as (session, season):
        if entrant and not entrant.gone:
            # It may have started a moment ago.
            season.require_sign_up()
        await managing.drop(ask.store, session, season, ask.user.id, by=ask.user.id)
    await ask.tell("league-left")


@action("league-drop-out", Ack.UPDATE)
async def _drop_out(ask: Ask, league_id: str) -> None:
    async with seasons.change(ask.store, league_id) as (session, season):
        await managing.drop(ask.store, session, season, ask.user.id, by=ask.user.id)
    await ask.reply(Message(ask.say("league-left")))


@action("league-start", Ack.PRIVATE)
async def _start(ask: Ask, league_id: str) -> None:
    seen = await access.season(ask, league_id)
    seen.require_sign_up()
    if seen.league.organiser_id is not None or seen.entrant(ask.user.id) is None:
        access.require_runs(ask, seen)
    if ask.channel_id == seen.league.channel_id:
        places.require_rights(ask)
    open_threads = await _open_threads(ask.interaction.guild)
    async with seasons.change(ask.store, league_id) as (session, season):
        sign_up.require_time_to_come_back(season, by=ask.user.id)
        await sign_up.start(ask.store, session, season, open_threads)
    when = date(season.league.closes_at)
    await ask.reply(Message(ask.say("league-starting", tables=len(season.fixtures), when=when)))


async def _open_threads(guild: discord.Guild | None) -> int:
    """If Discord does not say, the season starts. A table that is refused its thread waits."""
    try:
        return len(await guild.active_threads()) if guild else 0
    except FAULTS:
        return 0


@action("league-next", Ack.PRIVATE)
async def next_season(ask: Ask, league_id: str) -> None:
    """Show the next season's sign-up, or else open it, with whoever presses as its organiser."""
    last = await access.season(ask, league_id)
    if last.signing_up:
        await ask.reply(message(await seasons.look(ask.store, last.signing_up.id), ask.language))
        return
    if not (access.runs(ask, last) or last.entrant(ask.user.id)):
        raise Refusal("league-next-not-yours")
    if ask.channel_id == last.league.channel_id:
        places.require_rights(ask)
    league = await sign_up.open_next(ask.store, last.league, ask.user.id)
    await show_opened(ask, league.id)


async def show_opened(ask: Ask, league_id: str) -> None:
    season = await seasons.look(ask.store, league_id)
    note = ask.say("league-opened", channel=f"<#{season.league.channel_id}>")
    await ask.reply(panel.message(ask, season, note))
