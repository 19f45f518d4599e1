"""A game's rules: in one picture under How to play, and in `/rules` by page or by question."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from discord import ButtonStyle

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action, pager
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import MENU_OPTIONS, Attachment, Message, Row, in_rows, lines, option
from bot.chat.kit.slash import Argument, Command, game_argument
from bot.chat.learn import first_match, lessons, questions
from bot.chat.learn.questions import Topic
from bot.chat.play import verbs
from bot.core.errors import Refusal
from bot.core.game import AnyGame
from bot.core.phrases import Phrase
from bot.core.position import Position
from bot.matches.sheets import choosing
from bot.matches.table import Table

_NEAREST = 4


def rules(games: Iterable[AnyGame]) -> Command:
    question = Argument("argument-question", suggest=_suggest)
    return Command("rules", _rules, [game_argument(games), question])


async def _rules(ask: Ask, game: str | None = None, question: str | None = None) -> None:
    table, games = await places.match_here(ask), ask.store.games
    if question:
        await _settle(ask, table, game, question)
    elif game is None and table is None:
        buttons = (page.button(ask.label(describe.title(name)), name, "", 0) for name in games)
        summaries = first_match.summaries(games, ask.say)
        text = lines(ask.say("rules-which"), summaries, ask.say("rules-ask"))
        await ask.reply(Message(text, in_rows(buttons)))
    elif table and game in (None, table.game.name):
        await page.handler(ask, table.game.name, table.match.id, "0")
    else:
        await page.handler(ask, game, "", "0")


async def _suggest(ask: Ask, typed: str) -> dict[str, str]:
    table = await places.match_here(ask)
    topics = _topics(ask, table, ask.interaction.namespace.game)
    played = table.game.name if table else None
    if typed.strip():
        found = questions.suggest(typed[: questions.LONGEST], topics, played)
    else:
        found = questions.to_begin_with(topics, played)
    # A phone sends what is shown if the suggestion is edited, so that is its value too.
    return {label: label for label in (ask.label(topic.label) for topic in found[:MENU_OPTIONS])}


async def _settle(ask: Ask, table: Table | None, game: str | None, question: str) -> None:
    if len(question) > questions.LONGEST:
        raise Refusal("rules-too-long", most=questions.LONGEST)
    topics, played = _topics(ask, table, game), table.game.name if table else None
    found = questions.search(question, topics, played)
    if found.answer:
        await _answer(ask, table, found.answer, found.nearest[:_NEAREST])
        return
    near = questions.suggest(question, topics, played)
    offered = near or questions.to_begin_with(topics, played)
    rows = [
        [_look_up.button(ask.label(topic.label), table.match.id if table else "", topic.key)]
        for topic in offered[:_NEAREST]
    ]
    await ask.reply(Message(ask.say("rules-unsure" if near else "rules-unknown"), rows))


@action("ruling", Ack.UPDATE)
async def _look_up(ask: Ask, match_id: str, key: str = "") -> None:
    table = await ask.store.look(match_id) if match_id else None
    topics, key = _topics(ask, table, None), key or ask.chosen[0]
    topic = next((topic for topic in topics if topic.key == key), None)
    if topic is None:
        raise Refusal("unknown-button")
    chapter = [each for each in topics if (each.game, each.page) == (topic.game, topic.page)]
    await _answer(ask, table, topic, [each for each in chapter if each is not topic])


async def _answer(ask: Ask, table: Table | None, topic: Topic, others: Sequence[Topic]) -> None:
    game, ruling = ask.store.games[topic.game], topic.ruling
    match_id = table.match.id if table and table.game.name == game.name else ""
    text = lines(f"### {ask.say(topic.label)}", ask.say(ruling.text))
    whole = page.button(ask.label("button-rules"), game.name, match_id, topic.page)
    pictures = await _pictures(ask, game, _view_of(table, game), ruling.picture, ruling.title)
    await ask.reply(Message(text, [_menu(ask, table, others), [whole]], pictures))


@action("rules", Ack.UPDATE)
async def page(ask: Ask, game: str, match_id: str, number: str) -> None:
    table = await ask.store.look(match_id) if match_id else None
    found = ask.store.games[game]
    view = _view_of(table, found)
    chapters = found.rulebook(view)
    at = min(int(number), len(chapters) - 1)
    chapter = chapters[at]
    text = lines(
        f"## {ask.say(chapter.heading)}",
        "\n\n".join(map(ask.say, chapter.paragraphs)),
        None if at else ask.say("rules-ask"),
    )
    menu = _menu(ask, table, [Topic(game, at, ruling) for ruling in chapter.rulings])
    pictures = await _pictures(ask, found, view, chapter.picture, chapter.heading)
    turn = pager(page, ask, at, len(chapters), game, match_id)
    await ask.reply(Message(text, [menu, turn], pictures))


def _topics(ask: Ask, table: Table | None, only: str | None) -> list[Topic]:
    """The rulings of every game, or of one, as they stand for the match here."""
    games = (game for game in ask.store.games.values() if only in (None, game.name))
    return [t for game in games for t in questions.topics_of(game, _view_of(table, game))]


def _view_of(table: Table | None, game: AnyGame) -> Any:
    """The position that the rules are to speak of, or None for the game in general."""
    if table and table.match.setup and table.game.name == game.name:
        return table.position.view
    return None


def _menu(ask: Ask, table: Table | None, topics: Sequence[Topic]) -> Row:
    one_game = len({topic.game for topic in topics}) == 1
    options = [
        option(ask.label(topic.ruling.title if one_game else topic.label), topic.key)
        for topic in topics[:MENU_OPTIONS]
    ]
    match_id = table.match.id if table else ""
    return [_look_up.menu(ask.label("rules-menu"), options, match_id)] if options else []


async def _pictures(
    ask: Ask, game: AnyGame, view: Any, name: str | None, title: Phrase
) -> list[Attachment]:
    if (teacher := game.teacher) is None or name is None:
        return []
    alt = Phrase("rules-alt", game=describe.title(game.name), title=title)
    picture = await ask.services.studio.draw(
        game.name, (), ask.language, lambda scene: teacher.rules_picture(view, scene, name), alt
    )
    return [picture]


@action(verbs.HOW_TO_PLAY, Ack.PRIVATE)
async def _how_to_play(ask: Ask, game: str, match_id: str) -> None:
    teacher = ask.store.games[game].teacher
    if teacher is None:
        await page.handler(ask, game, match_id, "0")
        return
    view = await _view(ask, match_id)
    alt = Phrase("how-to-play-alt", game=describe.title(game))
    picture = await ask.services.studio.draw(
        game, (), ask.language, lambda scene: teacher.summary_picture(scene, view), alt
    )
    row = [
        lessons.go_on.button(ask.label("button-lessons"), game, style=ButtonStyle.primary),
        page.button(ask.label("button-rules"), game, match_id, 0),
    ]
    if ask.store.games[game].sheets:
        row.append(verbs.SHEET.button(ask.label("button-sheet"), game, match_id))
    await ask.reply(Message(ask.say(teacher.summary(view)), [row], [picture]))


async def _view(ask: Ask, match_id: str) -> Any:
    """The match's position or, since a lobby has none, a sample deal of the variant chosen."""
    if not match_id:
        return None
    table = await ask.store.look(match_id)
    if table.match.setup:
        return table.position.view
    game, seats = table.game, max(table.game.seats)
    setup = game.dealer.deal(choosing.options(table), seats, Random(0))
    return Position.start(game, setup, seats).view
