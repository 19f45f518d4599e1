"""The private panel that shows one sheet, with what can be done to it.

Each button's id names the game, the match that the panel was opened from, if any, and a sheet.
"""

from collections.abc import Iterator

from discord import ButtonStyle, TextStyle
from discord.ui import Button, CheckboxGroup, FileUpload, Label, Modal, TextInput, View

from bot.chat.kit import forms, sheet_view
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Attachment, Message, Row, lines, option
from bot.chat.kit.text import clean_name
from bot.chat.play import verbs
from bot.chat.sheets.shelf import DRAFT, Shelf, Shelved
from bot.chat.start import terms
from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.core.sheets import SHEET, Blank
from bot.drawing import paper
from bot.matches.sheets import choosing, drafts, saved
from bot.matches.start import admission
from bot.matches.start.terms import set_sheet
from bot.model.sheets import SavedSheet
from bot.words import LANGUAGES, Words

_NAME_LENGTH = 40


async def _show(ask: Ask, game: str, match_id: str = "", key: str = "") -> None:
    shelf = await Shelf.of(ask, game, match_id)
    shown, say = shelf.find(key), ask.say
    studio, sheets = ask.services.studio, shelf.sheets
    picture = await sheet_view.picture(studio, sheets, shown.sheet, ask.language)
    names = [option(ask.label(each.name), each.key, chosen=each == shown) for each in shelf.listed]
    rows: list[Row] = [
        [_pick.menu(ask.label("sheet-pick"), names, *shelf.place)],
        _defaults_menu(ask, shelf, shown),
        *(_in_threes(_part_buttons(ask, shelf)) if shown.key == DRAFT else ()),
        *_in_threes(_buttons(ask, shelf, shown)),
    ]
    text = lines(f"**{say(shown.name)}**", *map(say, _notes(ask, shelf, shown)))
    await ask.reply(Message(text, rows, [picture]))


show = action(verbs.SHEET, Ack.UPDATE)(_show)
open_panel = action("sheets", Ack.PRIVATE)(_show)


def _in_threes(buttons: Iterator[Button[View]]) -> list[Row]:
    """A phone has room for three of these buttons in a row."""
    listed = list(buttons)
    return [listed[at : at + 3] for at in range(0, len(listed), 3)]


def _notes(ask: Ask, shelf: Shelf, shown: Shelved) -> Iterator[Phrase]:
    if faults := _faults(shelf, shown):
        yield from (Phrase("sheet-fault", fault=fault) for fault in faults)
        yield Phrase("sheet-fault-kept")
        return
    yield shelf.sheets.caption(shown.sheet)
    source = saved.holding(shelf.saved, shown.sheet)
    if source and source.default_for:
        yield Phrase("sheet-is-default", seats=tuple(source.default_for))
    if shown.ours:
        yield Phrase("sheet-ours-note")
    elif shown.key == DRAFT:
        yield Phrase("sheet-draft-note")
    if shown.sheet == shelf.in_use:
        yield Phrase("sheet-in-use")
    elif shelf.table and _can_use(ask, shelf, shown) and ask.guild_id and not shown.ours:
        if source is None:
            yield Phrase("sheet-will-be-friendly")
        elif choosing.is_sprung(source, ask.user.id, shelf.table.user_ids):
            yield Phrase("sheet-sprung")


def _faults(shelf: Shelf, shown: Shelved) -> list[Phrase]:
    draft = shelf.draft if shown.key == DRAFT else None
    return list(drafts.faults(shelf.sheets, draft)) if draft else []


def _can_use(ask: Ask, shelf: Shelf, shown: Shelved) -> bool:
    """Whether the asker hosts the lobby, and this sheet would change it."""
    if not (shelf.table and shelf.hosted_by(ask.user.id)):
        return False
    match = shelf.table.match
    if shown.ours:
        return SHEET in match.options or bool(match.lobby.default_sheets)
    return shown.sheet != shelf.in_use


def _part_buttons(ask: Ask, shelf: Shelf) -> Iterator[Button[View]]:
    for part in shelf.sheets.parts:
        faulty = shelf.draft is not None and part in shelf.draft.typed
        yield _ask_part.button(
            ask.label(f"{shelf.game}-part-{part}"),
            *shelf.place,
            part,
            style=ButtonStyle.danger if faulty else ButtonStyle.primary,
            emoji="⚠️" if faulty else None,
        )


def _buttons(ask: Ask, shelf: Shelf, shown: Shelved) -> Iterator[Button[View]]:
    label, ids = ask.label, (*shelf.place, shown.key)
    if _faults(shelf, shown):
        # Anything else would act on a sheet without what was typed.
        yield _copy.button(label("sheet-discard"), *ids)
        return
    if _can_use(ask, shelf, shown):
        yield _use.button(label("sheet-use"), *ids, style=ButtonStyle.success)
    if shown.key != DRAFT:
        yield _ask_copy.button(label("sheet-edit"), *ids, style=ButtonStyle.primary)
    yield _print.button(label("sheet-print"), *ids)
    yield _download.button(label("sheet-download"), *ids)
    yield _ask_file.button(label("sheet-upload"), *shelf.place)
    if ask.manages and shelf.saved_as(shown.key):
        yield _ask_delete.button(label("sheet-delete"), *ids, style=ButtonStyle.danger)
    elif ask.manages and shown.sheet not in shelf.sheets.ours.values():
        yield _ask_name.button(label("sheet-save"), *ids)
    if shelf.hosted_by(ask.user.id):
        yield _back.button(label("button-back"), shelf.place[1])


def _defaults_menu(ask: Ask, shelf: Shelf, shown: Shelved) -> Row:
    source = shelf.saved_as(shown.key)
    if not (source and ask.manages):
        return []
    sizes = [
        option(ask.label("sheet-default", seats=seats), seats, chosen=seats in source.default_for)
        for seats in shelf.sheets.ours
    ]
    menu = _set_default.menu(ask.label("sheet-make-default"), sizes, *shelf.place, shown.key)
    menu.min_values, menu.max_values = 0, len(sizes)
    return [menu]


@action("sheet-pick", Ack.UPDATE)
async def _pick(ask: Ask, game: str, match_id: str) -> None:
    await _show(ask, game, match_id, ask.chosen[0])


_back = action("sheet-back", Ack.UPDATE)(terms.change.handler)


@action("sheet-use", Ack.UPDATE)
async def _use(ask: Ask, game: str, match_id: str, key: str) -> None:
    shelf = await Shelf.of(ask, game, match_id)
    shown = shelf.find(key)
    source = saved.holding(shelf.saved, shown.sheet)
    async with admission.changing(ask.store, match_id) as table:
        set_sheet(table, ask.user.id, None if shown.ours else shown.sheet, source)
    await terms.change.handler(ask, match_id)


@action("sheet-print", Ack.PRIVATE)
async def _print(ask: Ask, game: str, match_id: str, key: str, language: str = "") -> None:
    shelf = await Shelf.of(ask, game, match_id)
    sheet, sheets, say = shelf.find(key).sheet, shelf.sheets, Words(language or ask.language)
    ask.services.prints.spend(ask.user.id, ask.store.now())
    data = await ask.services.studio.run(lambda: paper.pdf(sheets.page(sheet, say)))
    others = [
        _print.button(ask.label("language", name=other), *shelf.place, key, other)
        for other in LANGUAGES
        if other != say.language
    ]
    file = Attachment(f"{game}-{say.language}.pdf", data, say(sheets.caption(sheet)))
    await ask.reply(Message(ask.say("sheet-printed"), [others], [file]))


@action("sheet-download", Ack.PRIVATE)
async def _download(ask: Ask, game: str, match_id: str, key: str) -> None:
    shelf = await Shelf.of(ask, game, match_id)
    file = Attachment(f"{game}-sheet.json", shelf.sheets.as_file(shelf.find(key).sheet))
    await ask.reply(Message(ask.say("sheet-downloaded"), attachments=[file]))


@action("sheet-ask-copy", Ack.UPDATE)
async def _ask_copy(ask: Ask, game: str, match_id: str, key: str) -> None:
    """Begin a draft, but ask first if that would lose work."""
    shelf = await Shelf.of(ask, game, match_id)
    draft = shelf.draft
    kept = (*shelf.sheets.ours.values(), *(each.sheet for each in shelf.saved))
    if draft is None or (draft.sheet in kept and not draft.typed):
        await _copy.handler(ask, game, match_id, key)
        return
    row = [
        show.button(ask.label("sheet-go-on"), *shelf.place, DRAFT, style=ButtonStyle.primary),
        _copy.button(ask.label("sheet-replace"), *shelf.place, key, style=ButtonStyle.danger),
    ]
    await ask.reply(Message(ask.say("sheet-replace-question", name=shelf.find(key).name), [row]))


@action("sheet-copy", Ack.UPDATE)
async def _copy(ask: Ask, game: str, match_id: str, key: str) -> None:
    shelf = await Shelf.of(ask, game, match_id)
    await drafts.begin(ask.store, ask.user.id, game, shelf.find(key).sheet)
    await _show(ask, game, match_id, DRAFT)


@action("sheet-ask-part", Ack.OWN)
async def _ask_part(ask: Ask, game: str, match_id: str, part: str) -> None:
    shelf = await Shelf.of(ask, game, match_id)
    if shelf.draft is None:
        raise Refusal("sheet-gone")
    typed = shelf.draft.typed.get(part) or shelf.sheets.typed(shelf.draft.sheet, ask.label)
    fields = (_field(ask, game, blank, typed[blank.name]) for blank in shelf.sheets.parts[part])
    await forms.show(ask, ask.label(f"{game}-part-{part}"), _revise.id(*shelf.place, part), fields)


def _field(ask: Ask, game: str, blank: Blank, value: str) -> Label[Modal]:
    key, label = f"{game}-blank-{blank.name}", ask.label
    field: CheckboxGroup[Modal] | TextInput[Modal]
    if blank.ticks:
        field = CheckboxGroup(custom_id=blank.name, required=False, max_values=len(blank.ticks))
        for tick, (name, about) in blank.ticks.items():
            ticked = tick in value.split()
            field.add_option(
                label=label(name), value=tick, description=label(about), default=ticked
            )
    else:
        style = TextStyle.paragraph if blank.several_lines else TextStyle.short
        field = TextInput(custom_id=blank.name, style=style, default=value or None, required=False)
    return Label(text=label(key), description=label(f"{key}-help"), component=field)


@action("sheet-revise", Ack.UPDATE)
async def _revise(ask: Ask, game: str, match_id: str, part: str) -> None:
    await drafts.revise(ask.store, ask.user.id, game, part, forms.typed(ask))
    await _show(ask, game, match_id, DRAFT)


@action("sheet-ask-file", Ack.OWN)
async def _ask_file(ask: Ask, game: str, match_id: str) -> None:
    await _ask_one(ask, "sheet-upload", FileUpload(custom_id="file"), _upload.id(game, match_id))


@action("sheet-upload", Ack.UPDATE)
async def _upload(ask: Ask, game: str, match_id: str) -> None:
    shelf = await Shelf.of(ask, game, match_id)
    await drafts.begin(
        ask.store, ask.user.id, game, await forms.read_upload(ask, shelf.sheets.file)
    )
    await _show(ask, game, match_id, DRAFT)


async def _ask_one(
    ask: Ask, key: str, field: FileUpload[Modal] | TextInput[Modal], custom_id: str
) -> None:
    """Show a form of one field."""
    name, about = ask.label(f"{key}-field"), ask.label(f"{key}-help")
    fields: list[Label[Modal]] = [Label(text=name, description=about, component=field)]
    await forms.show(ask, ask.label(key), custom_id, fields)


def _managed_server(ask: Ask) -> int:
    if not (ask.guild_id and ask.manages):
        raise Refusal("managers-only")
    return ask.guild_id


async def _managed_sheet(ask: Ask, game: str, key: str) -> SavedSheet:
    _managed_server(ask)
    if source := (await Shelf.of(ask, game, "")).saved_as(key):
        return source
    raise Refusal("sheet-gone")


@action("sheet-ask-name", Ack.OWN)
async def _ask_name(ask: Ask, game: str, match_id: str, key: str) -> None:
    field: TextInput[Modal] = TextInput(custom_id="name", max_length=_NAME_LENGTH)
    await _ask_one(ask, "sheet-save", field, _save.id(game, match_id, key))


@action("sheet-save", Ack.UPDATE)
async def _save(ask: Ask, game: str, match_id: str, key: str) -> None:
    new = SavedSheet(
        id=ask.store.new_id(),
        guild_id=_managed_server(ask),
        game=game,
        user_id=ask.user.id,
        name=clean_name(forms.typed(ask)["name"]),
        sheet=(await Shelf.of(ask, game, match_id)).find(key).sheet,
    )
    await saved.save(ask.store, new)
    await _show(ask, game, match_id, new.id)


@action("sheet-default", Ack.UPDATE)
async def _set_default(ask: Ask, game: str, match_id: str, key: str) -> None:
    source = await _managed_sheet(ask, game, key)
    await saved.set_default(ask.store, source, [int(seats) for seats in ask.chosen])
    await _show(ask, game, match_id, key)


@action("sheet-ask-delete", Ack.UPDATE)
async def _ask_delete(ask: Ask, game: str, match_id: str, key: str) -> None:
    name = sheet_view.name(await _managed_sheet(ask, game, key))
    row = [
        _delete.button(ask.label("sheet-delete"), game, match_id, key, style=ButtonStyle.danger),
        show.button(ask.label("button-back"), game, match_id, key),
    ]
    await ask.reply(Message(ask.say("sheet-delete-question", name=name), [row]))


@action("sheet-delete", Ack.UPDATE)
async def _delete(ask: Ask, game: str, match_id: str, key: str) -> None:
    await saved.delete(ask.store, await _managed_sheet(ask, game, key))
    await _show(ask, game, match_id)
