"""The daily post in the simulated server."""

from bot.matches.durations import day_of
from bot.storage import puzzles
from tests.chat.leagues.seasons import tap
from tests.chat.world import buttons


async def turn_on(world, manager, where=None):
    """Gives the post's private panel."""
    await world.env.settle()
    admin = (await manager.slash(where or world.channel, "admin")).response
    return (await world.press(manager, admin, "daily-post")).response


async def turn_off(manager, panel):
    await tap(manager, panel, "Turn it off")


def posts(world, channel=None):
    return [m for m in world.public(channel or world.channel) if "Solve" in buttons(m)]


def times(faults):
    """When each post that Discord took was made, in any channel."""
    return [s.at for s in faults.sent if any(b.startswith("puzzle-begin:") for b in s.buttons)]


async def has_solved(world, person, *, streak=1, misses=0):
    """Note today's puzzle as solved, which spares the taps."""
    now = world.store.now()
    solved = puzzles.Attempt(user_id=person.id, day=day_of(now), game="hutan", name=person.name)
    solved.guild_id, solved.solved_at = world.guild.id, now
    solved.streak, solved.misses = streak, misses
    async with world.store.writing() as session:
        await puzzles.save(session, solved)
