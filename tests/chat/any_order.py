"""Moves, undos, timeouts, plans, seat changes and restarts, for hypothesis to mix."""

import asyncio
import contextvars
import os
from collections import defaultdict
from contextlib import AsyncExitStack
from functools import wraps
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.chat.kit import chore, describe
from bot.chat.play import panel
from bot.core.position import Position
from bot.matches import downtime, timers
from bot.matches.durations import DAY, HOUR, LIVE, MINUTE
from bot.matches.manage import probe
from bot.matches.outbox import queue
from bot.model.events import Moved, Seated, Undone
from bot.storage import outbox
from tests.chat import settings as preferences
from tests.chat.faults import Faults, SkewedWorld
from tests.chat.world import answer, buttons

people = st.sampled_from(["ana", "ben", "cai", "dee"])


def settings_for(examples):
    """The same few examples each time, or as many new ones as `EXAMPLES` says."""
    return settings(
        max_examples=int(os.environ.get("EXAMPLES", examples)),
        stateful_step_count=25,
        derandomize="EXAMPLES" not in os.environ,
        # Shrinking a failure takes many minutes, and its steps are printed anyway.
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def step(method):
    """Run an async step on the machine's own loop."""

    @wraps(method)
    def run(self, **arguments):
        self.runner.run(method(self, **arguments), context=self.context)

    return run


class Match(RuleBasedStateMachine):
    # Nobody resigns from a table of so few people, since that would end the match.
    fewest = 2
    heartbeat = 3 * HOUR

    def __init__(self):
        super().__init__()
        self.runner, self.context = asyncio.Runner(), contextvars.copy_context()
        self.stack = AsyncExitStack()
        # When each person pressed a button, and so needed no ping.
        self.acted = defaultdict(list)
        # The last turn whose post may not be as usual.
        self.troubled = None
        # Retries and signs of life are spaced out, since each takes real time.
        self.stack.enter_context(patch.object(queue, "_RETRIES", (2, HOUR)))
        self.stack.enter_context(patch.object(chore, "_RETRY_SECONDS", 14 * MINUTE))
        self.stack.enter_context(patch.object(timers, "_HEARTBEAT", self.heartbeat))
        self.stack.enter_context(patch.object(downtime, "LONGEST_UNWATCHED", self.heartbeat))
        self.stack.enter_context(patch.object(downtime, "_ASK_AGAIN", HOUR))

    @initialize(
        game=st.sampled_from(["hutan", "malasavia"]),
        seed=st.integers(0, 99),
        third=st.booleans(),
        pace=st.sampled_from(["12h", "live"]),
    )
    @step
    async def start(self, game, seed, third, pace):
        world = await self.open(seed)
        guests = [world.ben, world.cai] if third else [world.ben]
        self.match = await world.start(game, world.ana, *guests, pace=pace)

    async def open(self, seed):
        folder = Path(self.stack.enter_context(TemporaryDirectory()))
        opened = SkewedWorld.open(folder / "db", seed)
        self.world = world = await self.stack.enter_async_context(opened)
        self.faults = self.stack.enter_context(Faults(world).installed())
        return world

    def teardown(self):
        with self.runner:
            self.runner.run(self.stack.aclose(), context=self.context)

    async def press(self, person, verb, message=None):
        """Press the latest button of a kind, if there is any."""
        for each in [message] if message else reversed(self.match.messages):
            for custom_id in buttons(each).values():
                if custom_id.startswith(f"{verb}:"):
                    self.acted[person.id].append(self.world.true_now)
                    return await self.click(person, each, custom_id)
        return None

    async def click(self, person, message, custom_id):
        return await person.click(message, custom_id=custom_id)

    @rule(count=st.integers(1, 3))
    @step
    async def move(self, count):
        for _ in range(count):
            mover = (await self.match.table()).mover
            if mover and mover.user_id:
                await self.match.move()

    @rule(agreed=st.booleans())
    @step
    async def undo(self, agreed):
        table = await self.match.table()
        for user_id in [table.seats[seat].user_id for seat in table.position.movers[-1:]]:
            if user_id:
                await self.world.people[user_id].slash(self.match.thread, "undo")
        for person in await self.match.people() if agreed else ():
            await self.press(person, "vote")

    @rule(who=people)
    @step
    async def plan(self, who):
        person = getattr(self.world, who)
        shown = await self.open_panel(person)
        # At a live table, whoever waits is shown the board first.
        await self.press(person, "reset", shown)
        while not await self.press(person, "queue", shown) and await self.press(
            person, "tap", shown
        ):
            pass

    async def open_panel(self, person):
        self.acted[person.id].append(self.world.true_now)
        return (await person.slash(self.match.thread, "play")).response

    @rule()
    @step
    async def confirm_and_watch(self):
        mover = (await self.match.table()).mover
        if mover and mover.user_id:
            person = self.world.people[mover.user_id]
            shown = await self.open_panel(person)
            while not await self.press(person, "confirm", shown) and await self.press(
                person, "tap", shown
            ):
                pass

    @rule(agreed=st.booleans())
    @step
    async def change_pace(self, agreed):
        table, (asker, *others) = await self.match.table(), await self.match.people()
        if table.plays_live:
            await self.press(asker, "go-slow")
        elif waiting := [
            each for each in (asker, *others) if table.seat_of(each.id) != table.mover
        ]:
            nudged = await self.press(waiting[0], "nudge", await self.open_panel(waiting[0]))
            if nudged:
                await self.press(waiting[0], "go-live", nudged.response)
        for person in (asker, *others) if agreed else ():
            await self.press(person, "vote")

    @rule(seconds=st.sampled_from([MINUTE, LIVE, HOUR, 12 * HOUR]))
    @step
    async def wait(self, seconds):
        await self.world.wait(seconds)

    @rule(who=people, days=st.sampled_from([1, 2]))
    @step
    async def go_away(self, who, days):
        await preferences.pick(self.world, getattr(self.world, who), days)

    @rule(who=people)
    @step
    async def resign(self, who):
        person = getattr(self.world, who)
        if len(await self.match.people()) > self.fewest:
            await self.press(
                person, "resign", (await person.slash(self.match.thread, "resign")).response
            )

    @rule(who=people)
    @step
    async def take_over(self, who):
        await self.press(getattr(self.world, who), "take-over")
        await self.press((await self.match.people())[0], "vote")

    @rule(who=people, verb=st.sampled_from(["resume", "vote"]))
    @step
    async def press_something(self, who, verb):
        await self.press(getattr(self.world, who), verb)

    @rule(down_for=st.sampled_from([0, MINUTE, DAY]), killed=st.booleans())
    @step
    async def restart(self, down_for, killed):
        with self.faults.outage():
            await self.world.restart(down_for, killed=killed)

    @rule(ending=st.sampled_from(["", "-wal", "*"]))
    @step
    async def the_database_is_deleted(self, ending):
        database = self.world.database
        for path in database.parent.glob(database.name + ending):
            path.unlink()
        # As the health check would within seconds, and before the test itself opens the file.
        with self.world.env._bot_scope():
            await probe.take(self.world.store)
        await self.world.env.settle()
        assert database.exists()

    @invariant()
    @step
    async def the_log_replays_to_the_present_state(self):
        table = await self.match.table()
        positions = [Position.start(table.game, table.match.setup, len(table.seats))]
        holders = {}
        for event in table.events:
            match event:
                case Moved():
                    assert event.seat == positions[-1].to_move
                    positions.append(positions[-1].after(event.move))
                case Undone():
                    del positions[event.keep + 1 :]
                case Seated():
                    holders[event.seat] = (event.user_id, event.level)
        assert positions[-1].state == table.position.state
        assert positions[-1].to_move == table.match.mover
        assert positions[-1].verdict.scores == tuple(seat.score for seat in table.seats)
        assert holders == {seat.number: (seat.user_id, seat.level) for seat in table.seats}

    @invariant()
    @step
    async def all_views_name_the_same_mover(self):
        world, table = self.world, await self.match.table()
        mover = table.mover
        if self.faults.active:
            self.troubled = table.match.seq
        if mover is None or not table.running or self.troubled == table.match.seq:
            return
        assert not mover.level, "a computer was left to move"
        async with world.store.database.reading() as session:
            assert await outbox.count_in(session, world.guild.id) == 0
        name, post = describe.name(mover, world.say), self.match.posts[-1]
        assert (
            f"<@{mover.user_id}>, it is" in post.content or f"**{name}** is to move" in post.content
        )
        choices = [i for i in buttons(post).values() if i.startswith(panel.take.id(self.match.id))]
        assert {i.split(":")[2] for i in choices} == {str(table.match.seq)}
        for person in await self.match.people():
            listed = answer(await person.slash(world.channel, "games"))
            assert ("your turn" if person.id == mover.user_id else f"{name}'s turn") in listed or (
                f"{name} is to move, but away" in listed
            )
            offered = await person.autocomplete(self.match.thread, "move", "move", "")
            assert bool(offered) == (person.id == mover.user_id)
