"""Quick matches of Tiny with chosen results, for the tests of what matches leave behind."""

import discord

from bot.core.steps import any_move
from bot.matches import quitting
from bot.matches.play import leaving, turns
from bot.matches.table import User
from bot.storage import results
from tests.chat.world import answer

# What each says in the two rounds, and scores, when the bonuses are 3 and then 1.
HIGH, MIDDLE, LOW = ("3", "1"), ("3", "2"), ("1", "2")
POINTS = {HIGH: 14, MIDDLE: 10, LOW: 3}
LONG_NAMES = [f"{letter}_*~|#[]:<>`_*~|#[]:<>`_*~|#[]" for letter in "ABCD"]


async def start(world, *people, **options):
    match = await world.start("tiny", *people, **options)
    async with world.store.change(match.id) as table:
        table.match.setup = {"bonuses": ["3", "1"]}
        table.positions._kept.clear()
    return match


async def say(match, plays, moves=-1):
    """Make so many moves for the people, or all that are left, without a post for each."""
    async with match.world.store.change(match.id) as table:
        while table.mover and moves:
            seat, position = table.mover, table.position
            if seat.level or not plays:
                move = any_move(table.game.composer, position.view, match.world.rng)
            else:
                move = plays[match.world.people[seat.user_id]][position.state.round]
            if seat.level:
                turns.play_for_computer(table, table.match.seq, move, at_random=False)
            else:
                turns.play(table, User(seat.user_id, seat.name), table.match.seq, move)
            moves -= 1
        del table.notices[:-1]
    await match.world.env.settle()


async def play(world, plays, **options):
    match = await start(world, *plays, **options)
    await say(match, plays)
    return match


async def play_at_random(world, game, *people, moves=-1, **options):
    match = await world.start(game, *people, **options)
    await say(match, None, moves)
    return match


async def placings(match):
    async with match.world.store.database.reading() as session:
        return {p.name: p for p in await results.placings(session, match.id)}


async def rows(world, table):
    async with world.store.database.reading() as session:
        return [tuple(row) for row in await session.all(f"SELECT * FROM {table}")]


async def look_up(person, where, command, **options):
    return answer(await person.slash(where, command, **options))


async def suggested(person, where, typed=""):
    return [choice["value"] for choice in await person.autocomplete(where, "score", "match", typed)]


def hidden_channel(world, *roles, name="secret"):
    rules = {
        who: discord.PermissionOverwrite(view_channel=True) for who in (*roles, world.bot.user)
    }
    rules[world.guild.default_role] = discord.PermissionOverwrite(view_channel=False)
    return world.guild.create_text_channel(name, overwrites=rules)


async def resign(match, person):
    async with match.world.store.change(match.id) as table:
        seat = table.seat_of(person.id)
        quitting.resign(table, person.id)
    return seat.number


async def replace(match, leaver, newcomer):
    async with match.world.store.change(match.id) as table:
        seat = table.seat_of(leaver.id)
        quitting.resign(table, leaver.id)
        leaving.take_over(table, seat, User(newcomer.id, newcomer.name))
