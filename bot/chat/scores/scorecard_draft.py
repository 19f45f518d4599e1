"""Score a real table: the private panel and the forms in which a scorecard is filled in."""

import re
from collections.abc import Iterator
from typing import Any, cast

import discord
from discord import ButtonStyle
from discord.ui import Button, Label, Modal, Select, TextInput, UserSelect, View

from bot.chat.kit import describe, forms, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, Row, in_rows, lines, option
from bot.chat.kit.text import clean_name, shorten
from bot.chat.scores import result_text, scorecard, sharing
from bot.core.errors import Refusal
from bot.core.phrases import Phrase, Say
from bot.core.scorer import Entry, Form, Order
from bot.matches.play import pings
from bot.matches.scores import scorecards
from bot.matches.scores.scorecards import Place, Sums, scorer_of
from bot.model.notices import PingReason
from bot.model.scorecards import Scorecard, Scored

_FIGURES_LENGTH = 60
_GUESTS_LENGTH = 200
_TITLE_LENGTH = 45
_BETWEEN_GUESTS = re.compile(r"[,;\n]")


def button(label: Say) -> Button[View]:
    return _open.button(label("scorecard-open"), emoji="🎲")


@action("card", Ack.PRIVATE)
async def _open(ask: Ask) -> None:
    """Go on with the asker's unfinished card, or else ask for the game."""
    card = await scorecards.draft_of(ask.store, ask.user.id, ask.guild_id)
    await ask.reply(await _panel(ask, card) if card else _games(ask))


def _games(ask: Ask) -> Message:
    buttons = (
        _players_form.button(ask.label(describe.title(name)), name, "")
        for name, game in ask.store.games.items()
        if game.scorer
    )
    return Message(ask.say("scorecard-which-game"), in_rows(buttons))


async def _panel(ask: Ask, card: Scorecard) -> Message:
    game, say, label = ask.store.games[card.game], ask.say, ask.label
    sums, called = scorecards.add_up(game, card), scorecard.names(card, label)
    faults = [
        say("scorecard-fault", name=name, fault=entry.fault)
        for name, entry in zip(called, sums.entries, strict=False)
        if entry.fault
    ]
    totals = [
        say("name-and-score", name=name, score=sum(n for _, n in game.narrator.items(points)))
        for name, entry in zip(called, sums.entries, strict=False)
        if (points := entry.breakdown)
    ]
    text = lines(
        f"🎲 **{say(scorecard.title(card))}**",
        " · ".join(totals),
        *faults,
        scorecard.result(game, sums.verdict, called, say) if sums.verdict else None,
        say(_next_step(ask, card, sums)),
    )
    keep = label("scorecard-keep-correction" if card.corrects else "scorecard-keep")
    ending = [
        _keep.button(keep, card.id, style=ButtonStyle.primary, disabled=sums.verdict is None),
        _players_form.button(label("scorecard-players"), card.game, card.id),
        _ask_to_delete.button(label("scorecard-delete"), card.id),
    ]
    pictures = [await scorecard.sheet(ask.services, card, sums, ask.language)] if totals else []
    return Message(text, [*_rows(ask, card, sums), ending], pictures)


def _next_step(ask: Ask, card: Scorecard, sums: Sums) -> Phrase:
    scorer = scorer_of(ask.store.games[card.game])
    if sums.fault:
        return sums.fault
    if sums.verdict:
        return Phrase("scorecard-ready-correction" if card.corrects else "scorecard-ready")
    if sums.orders and scorer.tie_break:
        return scorer.tie_break
    if not sums.entries and (choice := scorer.choice(card.variant)):
        return choice.question
    faulty = any(entry.fault for entry in sums.entries)
    return Phrase("scorecard-mend" if faulty else "scorecard-enter")


def _rows(ask: Ask, card: Scorecard, sums: Sums) -> Iterator[Row]:
    """The variant's menu, a row of the players for each form, and the tie-break's menu."""
    label, called = ask.label, scorecard.names(card, ask.label, 20)
    if choice := scorer_of(ask.store.games[card.game]).choice(card.variant):
        options = [
            option(label(name), key, chosen=key in card.picks)
            for key, name in choice.options.items()
        ]
        menu = _pick.menu(label(choice.question), options, card.id)
        menu.min_values = menu.max_values = choice.needed
        yield [menu]
    for number, form in enumerate(sums.forms):
        yield [
            _form_button(_form_name(called[seat], form, label), entry, card.id, seat, number)
            for seat, entry in enumerate(sums.entries)
        ]
    if sums.orders:
        options = [
            option(
                " · ".join(" > ".join(called[seat] for seat in group) for group in order),
                _as_value(order),
                chosen=order == card.tie_order,
            )
            for order in sums.orders
        ]
        yield [_break_tie.menu(label("scorecard-tie"), options, card.id)]


def _form_button(name: str, entry: Entry, card_id: str, seat: int, number: int) -> Button[View]:
    faulty = entry.done == number and entry.fault is not None
    return _figures_form.button(
        name,
        *(card_id, seat, number),
        emoji="✅" if entry.done > number else "✏️",
        style=ButtonStyle.danger if faulty else ButtonStyle.secondary,
        # A later form is checked against the one before.
        disabled=entry.done < number,
    )


def _form_name(name: str, form: Form, label: Say) -> str:
    return f"{name}: {label(form.name)}" if form.name else name


def _as_value(order: Order) -> str:
    return " ".join("".join(map(str, group)) for group in order)


@action("card-players", Ack.OWN)
async def _players_form(ask: Ask, game_name: str, card_id: str) -> None:
    game, label = ask.store.games[game_name], ask.label
    variants = scorer_of(game).variants
    variant, players = variants[0], [Scored(user_id=ask.user.id)]
    if card_id:
        card = await scorecards.draft(ask.store, ask.user.id, card_id)
        variant, players = card.variant, card.players
    options = [
        option(
            label(result_text.contest(game_name, each, solo=False)), each, chosen=each == variant
        )
        for each in variants
    ]
    members: UserSelect[Modal] = UserSelect(
        custom_id="members",
        min_values=0,
        max_values=game.seats[-1],
        required=False,
        default_values=[discord.Object(player.user_id) for player in players if player.user_id],
    )
    typed = ", ".join(
        player.name or label("seat", number=number)
        for number, player in enumerate(players, 1)
        if not player.user_id
    )
    guests: TextInput[Modal] = TextInput(
        custom_id="guests",
        default=typed or None,
        required=False,
        max_length=max(_GUESTS_LENGTH, len(typed)),
    )
    fields: list[Label[Modal]] = [
        Label(
            text=label("scorecard-variant"),
            component=Select(custom_id="variant", options=options, required=True),
        ),
        Label(text=label("scorecard-members"), component=members),
        Label(
            text=label("scorecard-guests"),
            description=label("scorecard-guests-help"),
            component=guests,
        ),
    ]
    await forms.show(ask, label(describe.title(game_name)), _seat.id(game_name, card_id), fields)


@action("card-seat", Ack.UPDATE)
async def _seat(ask: Ask, game: str, card_id: str) -> None:
    typed = forms.typed(ask)
    guests = map(clean_name, _BETWEEN_GUESTS.split(typed.get("guests", "")))
    players = [_member(ask, each) for each in typed.get("members", "").split()]
    players += (Scored(name=shorten(name, 40)) for name in guests if name)
    if card_id:
        async with scorecards.change(ask.store, ask.user.id, card_id) as card:
            card.variant = typed["variant"]
            scorecards.seat(card, players)
    else:
        card = await scorecards.begin(
            ask.store, ask.user.id, ask.guild_id, game, typed["variant"], players
        )
    await ask.reply(await _panel(ask, card))


def _member(ask: Ask, user_id: str) -> Scored:
    """Someone picked in the form. A bot, or another person in a DM, cannot agree, so is a guest."""
    if int(user_id) == ask.user.id:
        return Scored(user_id=ask.user.id, name=ask.user.name)
    resolved = cast(dict[str, Any], ask.interaction.data)["resolved"]
    user, member = resolved["users"][user_id], resolved.get("members", {}).get(user_id)
    name = clean_name((member or {}).get("nick") or user.get("global_name") or user["username"])
    return Scored(user_id=int(user_id) if member and not user.get("bot") else None, name=name)


@action("card-pick", Ack.UPDATE)
async def _pick(ask: Ask, card_id: str) -> None:
    async with scorecards.change(ask.store, ask.user.id, card_id) as card:
        card.picks = tuple(sorted(ask.chosen))
    await ask.reply(await _panel(ask, card))


@action("card-figures", Ack.OWN)
async def _figures_form(ask: Ask, card_id: str, seat: str, number: str) -> None:
    card, label = await scorecards.draft(ask.store, ask.user.id, card_id), ask.label
    sums = scorecards.add_up(ask.store.games[card.game], card)
    if int(seat) >= len(sums.entries) or int(number) >= len(sums.forms):
        raise Refusal("scorecard-changed")
    form, typed = sums.forms[int(number)], card.players[int(seat)].typed
    fields: list[Label[Modal]] = [
        Label(
            text=label(line.label),
            description=label(line.help),
            component=TextInput(
                custom_id=line.key,
                default=typed.get(line.key) or None,
                placeholder="0",
                required=False,
                max_length=_FIGURES_LENGTH,
            ),
        )
        for line in form.lines
    ]
    title = _form_name(scorecard.names(card, label)[int(seat)], form, label)
    await forms.show(ask, shorten(title, _TITLE_LENGTH), _enter.id(card_id, seat), fields)


@action("card-enter", Ack.UPDATE)
async def _enter(ask: Ask, card_id: str, seat: str) -> None:
    """Save a form as it was typed. The panel then names anything that is wrong with it."""
    async with scorecards.change(ask.store, ask.user.id, card_id) as card:
        if int(seat) >= len(card.players):
            raise Refusal("scorecard-changed")
        card.players[int(seat)].typed |= forms.typed(ask)
    await ask.reply(await _panel(ask, card))


@action("card-tie", Ack.UPDATE)
async def _break_tie(ask: Ask, card_id: str) -> None:
    async with scorecards.change(ask.store, ask.user.id, card_id) as card:
        card.tie_order = tuple(tuple(map(int, group)) for group in ask.chosen[0].split())
    await ask.reply(await _panel(ask, card))


@action("card-keep", Ack.UPDATE)
async def _keep(ask: Ask, card_id: str) -> None:
    store, here, language = ask.store, ask.interaction.channel, ask.language
    card = await scorecards.draft(store, ask.user.id, card_id)
    # Only there can it be known that its author may still post.
    if card.corrects and card.place_id != ask.channel_id:
        raise Refusal("scorecard-elsewhere", place=f"<#{card.place_id}>")
    if ask.guild_id is not None:
        places.require_rights(ask)
        await places.require_membership(ask)
        sharing.admit(ask)
        language = (await store.server(ask.guild_id)).language or language
    private = isinstance(here, discord.Thread) and here.is_private()
    place = Place(places.parent_id(ask), ask.channel_id, private, language)
    people = {p.user_id: await store.person(p.user_id) for p in card.players if p.user_id}

    def may_ping(user_id: int) -> bool:
        """Not in their quiet hours or time away. The post names them all the same."""
        now = store.now()
        if user_id not in people or pings.welcome_at(people[user_id], PingReason.NEWS, now) > now:
            return False
        try:
            ask.services.scorecard_pings.spend(user_id, now)
        except Refusal:
            return False
        return True

    changed = await scorecards.keep(store, ask.user.id, card_id, place, may_ping)
    told = ask.say("scorecard-kept" if changed else "nothing-changed")
    await ask.reply(Message(told, [[button(ask.label)]]))


@action(scorecard.CORRECT, Ack.PRIVATE)
async def _correct(ask: Ask, card_id: str) -> None:
    """Open its author's correction. A manager of the server is offered only to delete it."""
    card = await scorecards.to_post(ask.store, card_id)
    if card and card.author_id != ask.user.id and scorecards.moderated(card, _managed(ask)):
        delete = _delete.button(ask.label("scorecard-delete"), card_id, style=ButtonStyle.danger)
        await ask.reply(Message(ask.say("scorecard-delete-result"), [[delete]]))
        return
    await ask.reply(await _panel(ask, await scorecards.correction(ask.store, ask.user.id, card_id)))


def _managed(ask: Ask) -> int | None:
    return ask.guild_id if ask.manages else None


@action("card-ask-delete", Ack.UPDATE)
async def _ask_to_delete(ask: Ask, card_id: str) -> None:
    card, label = await scorecards.draft(ask.store, ask.user.id, card_id), ask.label
    doomed = card.corrects or card.id
    buttons = [_delete.button(label("scorecard-delete"), doomed, style=ButtonStyle.danger)]
    if card.corrects:
        buttons.append(_delete.button(label("scorecard-discard"), card.id))
    buttons.append(_back.button(label("scorecard-back"), card.id))
    question = ask.say("scorecard-delete-result" if card.corrects else "scorecard-delete-draft")
    await ask.reply(Message(question, [buttons]))


@action("card-back", Ack.UPDATE)
async def _back(ask: Ask, card_id: str) -> None:
    await ask.reply(await _panel(ask, await scorecards.draft(ask.store, ask.user.id, card_id)))


@action("card-delete", Ack.UPDATE)
async def _delete(ask: Ask, card_id: str) -> None:
    await scorecards.delete(ask.store, ask.user.id, card_id, _managed(ask))
    await ask.reply(Message(ask.say("done"), [[button(ask.label)]]))
