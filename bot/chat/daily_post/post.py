"""The daily post: the puzzle, the daily deal, who did best yesterday, and the open tables."""

from dataclasses import replace

from bot.chat.daily_post import round_up
from bot.chat.kit import describe
from bot.chat.kit.message import Message, lines
from bot.chat.kit.services import Services
from bot.chat.kit.text import MESSAGE_LENGTH, markdown, relative
from bot.chat.learn import puzzles
from bot.chat.scores import result_text
from bot.chat.start import new, offers
from bot.chat.start.open_tables import find
from bot.core.phrases import Phrase, Say
from bot.matches.daily_post import news
from bot.matches.daily_post.news import MOST_NAMED, Yesterday
from bot.matches.durations import end_of
from bot.matches.learn.puzzles import game_of, puzzle_of
from bot.matches.start import open_tables
from bot.matches.store import Store
from bot.storage.visibility import Sight
from bot.words import Words


async def messages(
    services: Services, sight: Sight, day: str, language: str, *, weekly: bool
) -> tuple[Message, Message]:
    """Make a day's post, and the same without names, in case a server's filters refuse one.

    The weekly one opens with the round-up, and has its picture, if the week has anything to tell.
    """
    store, say, label = services.store, markdown(language), Words(language)
    game = game_of(store, day)
    puzzle = puzzle_of(game, day)
    week = await news.week(store, sight, day) if weekly else None
    if week and (rankings := round_up.rankings(week)):
        heading, lists = round_up.heading(week, say), round_up.text(rankings, say) + "\n"
        picture = await round_up.picture(services.studio, rankings, language)
    else:
        heading = lists = ""
        picture = await puzzles.picture(services.studio, puzzle, language)
    today = lines(
        say(puzzles.title(puzzle, day)),
        say(puzzles.task(puzzle)),
        say("daily-post-deal"),
        say("daily-post-until", when=relative(end_of(day))),
    )
    best = _yesterday(await news.yesterday(store, sight.guild_id or 0, day), say)
    text, tables = lines(heading, lists, today, best), await _open_tables(store, sight, say)
    row = [puzzles.solve_button(label, game.name, day), new.daily_button(store, label)]
    if tables:
        row.append(find.button(label("button-find-game")))
    while tables and len(lines(text, *tables)) > MESSAGE_LENGTH:
        tables.pop()
    whole = Message(lines(text, *tables), [row], [picture], silent=True)
    return whole, replace(whole, text=lines(heading, today))


def _yesterday(best: Yesterday, say: Say) -> str:
    told = []
    if best.solvers:
        names = [*map(result_text.person, best.solvers[:MOST_NAMED])]
        if more := len(best.solvers) - len(names):
            names.append(Phrase("daily-post-more", count=more))
        told.append(say("daily-post-solvers", names=tuple(names)))
    for game in dict.fromkeys(each.game for each in best.deals):
        scores = " · ".join(
            say("name-and-score", name=result_text.person(each.name), score=str(each.figure))
            for each in best.deals
            if each.game == game
        )
        told.append(f"{say('daily-post-best-deals', game=describe.title(game))} {scores}")
    return lines(*told)


async def _open_tables(store: Store, sight: Sight, say: Say) -> list[str]:
    """A heading and a line for each of the first open tables, or nothing if there is none."""
    match_ids = await open_tables.find(store, sight)
    shown = [offers.line(table, say) for table in await store.look_at_all(match_ids[:MOST_NAMED])]
    return [say("find-heading", count=len(match_ids)), *shown] if shown else []
