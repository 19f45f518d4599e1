"""A league's messages: the two that are kept up to date, its pings, and its champion."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

import discord
from discord import ButtonStyle

from bot.chat.kit import describe, discord_errors, requests, sheet_view
from bot.chat.kit.discord_errors import Code
from bot.chat.kit.message import Message, Row, lines
from bot.chat.kit.text import MESSAGE_LENGTH, date, markdown, mention, relative
from bot.chat.leagues import overview, panel, sign_up, standings, wording
from bot.chat.outbox.sending import Poster, Sending
from bot.chat.play import next_turn
from bot.chat.scores import result_text
from bot.core.errors import Refusal
from bot.core.phrases import Say
from bot.core.sheets import SHEET
from bot.matches.leagues import pings
from bot.matches.leagues import season as seasons
from bot.matches.leagues.season import CHAMPION, SIGN_UP, STANDINGS, Season
from bot.model.leagues import Occasion, Stage
from bot.model.notices import ChannelNotice
from bot.storage.outbox import ToPerson
from bot.words import Words


async def _sign_up(sending: Sending, notice: ChannelNotice, season: Season) -> None:
    league, sheets = season.league, season.game.sheets
    message, sheet = sign_up.message(season, league.language), league.options.get(SHEET)
    if sheets and sheet and league.stage is Stage.SIGN_UP:
        picture = await sheet_view.picture(sending.services.studio, sheets, sheet, league.language)
        message = replace(message, attachments=[picture])
    await _keep(sending, notice.topic, season, league.sign_up_id, message)


async def _standings(sending: Sending, notice: ChannelNotice, season: Season) -> None:
    league, label = season.league, Words(season.league.language)
    row = list(_buttons(season, label))
    if league.stage.under_way:
        row.append(panel.open_panel.button(label("league-manage"), league.id))
    message = await _table(sending, season, "")
    await _keep(sending, notice.topic, season, league.standings_id, replace(message, rows=[row]))


async def _champion(sending: Sending, notice: ChannelNotice, season: Season) -> None:
    pings, language = notice.pings, season.league.language
    ending = lines(_invitation(season, markdown(language)), " ".join(map(mention, pings)))
    message = await _table(sending, season, ending)
    rows = [_inviting_buttons(season, Words(language))]
    await _despite_filters(sending.send, season, replace(message, rows=rows, pings=pings))


async def _table(sending: Sending, season: Season, ending: str) -> Message:
    language, shown = season.league.language, range(len(season.divisions))
    say = markdown(language)
    above = lines(wording.heading(season, say), standings.state(season, say))
    table = standings.text(season, shown, say, MESSAGE_LENGTH - len(above) - len(ending) - 2)
    pictures = await standings.pictures(sending.services.studio, season, shown, language)
    return Message(lines(above, table, ending), attachments=pictures)


def _buttons(season: Season, label: Say) -> Row:
    league = season.league
    own = overview.open_overview.button(label("league-my-tables"), league.id)
    if league.stage is Stage.FINISHED:
        again = label("league-next")
        return [sign_up.next_season.button(again, league.id, style=ButtonStyle.primary), own]
    return [next_turn.most_urgent_button(label), own] if league.stage.under_way else []


def _invitation(season: Season, say: Say) -> str | None:
    """Invite a season's players to the next, in the ping that tells them of its end."""
    if (following := season.signing_up) is None:
        return None
    return say("league-invitation", season=following.season, when=relative(following.closes_at))


def _inviting_buttons(season: Season, label: Say) -> Row:
    """The usual buttons, with Join in the place of Next season while that is signing up."""
    usual, following = _buttons(season, label), season.signing_up
    if following is None:
        return usual
    text = label("league-join-next", season=following.season)
    return [sign_up.join.button(text, following.id, style=ButtonStyle.primary), *usual[1:]]


async def _call(
    occasion: Occasion, sending: Sending, notice: ChannelNotice, season: Season
) -> None:
    league, store = season.league, sending.store
    if occasion is not Occasion.END and not league.stage.under_way:
        return
    if not isinstance(sending.letter.address, ToPerson):
        pings, label = notice.pings, Words(league.language)
        text = lines(_news(occasion, season, league.language), " ".join(map(mention, pings)))
        message = Message(text, [_inviting_buttons(season, label)], pings=pings)
        await _despite_filters(sending.send, season, message)
        return
    person = await store.person(sending.letter.address.user_id)
    language = person.language or league.language
    rows = [[next_turn.most_urgent_button(Words(language))]] if league.stage.under_way else []
    try:
        await sending.send(
            Message(lines(_news(occasion, season, language), wording.link(league)), rows)
        )
    except discord.HTTPException as error:
        if discord_errors.passing(error):
            raise
        await store.send(season.channel, ChannelNotice(notice.topic, league.id, (person.user_id,)))


def _news(occasion: Occasion, season: Season, language: str) -> str:
    league, say = season.league, markdown(language)
    name, closes = result_text.league(league), league.closes_at
    if occasion is Occasion.START:
        return say("league-has-started", name=name, when=date(closes))
    state = standings.state(season, say)
    return lines(wording.heading(season, say), state, _invitation(season, say))


async def _keep(
    sending: Sending, topic: str, season: Season, message_id: int | None, message: Message
) -> None:
    """Edit one of the league's messages or, if it is not there, post it."""
    if message_id is not None:
        posted = (await sending.addressee()).get_partial_message(message_id)

        async def edit(new: Message) -> int:
            return (await posted.edit(**new.to_edit())).id

        try:
            await _despite_filters(partial(requests.send_or_as_text, edit), season, message)
        except discord.HTTPException as error:
            # Discord rations the edits of old messages, so a new one takes this one's place.
            if error.code == Code.OLD_EDITS_USED_UP:
                await posted.delete()
            elif error.code != Code.UNKNOWN_MESSAGE:
                raise
        else:
            return
    message_id = await _despite_filters(sending.send, season, message)
    await seasons.note_posted(sending.store, season.league.id, topic, message_id)


async def _despite_filters(
    send: Callable[[Message], Awaitable[int]], season: Season, message: Message
) -> int:
    """If the server's filters object to a name, the pictures and the buttons still go out."""
    try:
        return await send(message)
    except discord.HTTPException as error:
        if error.code not in discord_errors.BLOCKED_BY_AUTOMOD:
            raise
    say = markdown(season.league.language)
    text = say("league-filtered", game=describe.title(season.league.game))
    return await send(replace(message, text=lines(text, " ".join(map(mention, message.pings)))))


async def _with_season(
    post: Callable[[Sending, ChannelNotice, Season], Awaitable[None]],
    sending: Sending,
    notice: ChannelNotice,
) -> None:
    try:
        season = await seasons.look(sending.store, notice.subject)
    except Refusal:
        # It has been erased with its server.
        return
    await post(sending, notice, season)


POSTERS: dict[str, Poster] = {
    SIGN_UP: partial(_with_season, _sign_up),
    STANDINGS: partial(_with_season, _standings),
    CHAMPION: partial(_with_season, _champion),
    **{pings.topic(each): partial(_with_season, partial(_call, each)) for each in Occasion},
}
