"""All that players do, mixed by hypothesis with all that can fail. No turn is lost to a fault, no
stop goes untold, and the match can be finished afterwards.

For a long run with new examples, set `EXAMPLES=300` and give pytest `--timeout 0`.
"""

from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from bot.matches.durations import DAY, HOUR, MINUTE
from tests.chat import promises
from tests.chat import settings as preferences
from tests.chat.any_order import Match, people, settings_for, step
from tests.chat.faults import has_files, holds
from tests.chat.world import answer, choose, menus

REFUSALS = {
    "an outage": (503, 0, {}),
    "no permission": (403, 50013, {}),
    "any post": (400, 50035, {}),
    "uploads": (403, 400001, {"only_if": has_files}),
    "a name": (400, 200000, {"only_if": holds("Ana")}),
}
waits = st.sampled_from([HOUR, 13 * HOUR])


class Troubled(Match):
    def __init__(self):
        super().__init__()
        self.events_checked = self.sent_before_turn = self.sent_before_step = self.seq = 0

    def teardown(self):
        try:
            if hasattr(self, "match"):
                self.finish()
        finally:
            super().teardown()

    @rule(what=st.sampled_from(list(REFUSALS)))
    @step
    async def discord_refuses(self, what):
        status, code, condition = REFUSALS[what]
        self.faults.refuse_posts(self.match.thread, status, code, **condition)
        await self.move_once()

    @rule()
    @step
    async def the_painter_fails(self):
        self.faults.painter_fails = True
        await self.move_once()

    @rule()
    @step
    async def mend(self):
        await self.lift_faults()

    @rule(seconds=waits)
    @step
    async def lose_the_gateway(self, seconds):
        async with self.faults.gateway_lost():
            await self.world.wait(seconds)

    @rule(seconds=st.just(13 * HOUR))
    @step
    async def lose_the_api(self, seconds):
        with self.faults.api_down():
            await self.world.wait(seconds)
        await self.world.wait(HOUR)

    @rule(seconds=waits)
    @step
    async def lose_the_server(self, seconds):
        async with self.faults.server_down():
            await self.world.wait(seconds)

    @rule(seconds=waits)
    @step
    async def damage_the_row(self, seconds):
        await self.lift_faults()
        if (await self.match.table()).match.status.under_way:
            players = await self.match.people()
            async with self.faults.unreadable(self.match.id):
                for person in players:
                    assert "cannot be read" in answer(
                        await person.slash(self.world.channel, "games")
                    )
                await self.world.wait(seconds)
            # The owner mends it with the bot stopped.
            await self.world.restart()

    @rule(seconds=waits)
    @step
    async def fill_the_disk(self, seconds):
        with self.faults.disk_full():
            assert "Not saved" in await self.change_a_setting()
            await self.world.wait(seconds)
        await self.world.wait(15 * MINUTE)

    @rule(seconds=st.sampled_from([-DAY, 5 * HOUR, 3 * DAY]))
    @step
    async def the_clock_jumps(self, seconds):
        self.world.skew += seconds
        await self.world.wait(3 * HOUR)

    @rule()
    @step
    async def delete_the_last_message(self):
        for message in self.match.messages[-1:]:
            self.troubled = (await self.match.table()).match.seq
            await message.delete()
            await self.world.env.settle()

    @rule(seconds=waits)
    @step
    async def delete_the_thread(self, seconds):
        if (await self.match.table()).match.status.under_way:
            await self.world.delete(self.match.thread)
            with self.faults.outage():
                await self.world.wait(seconds)
            await self.check_promises()
            assert await self.remedy("move")
            self.match.thread = self.world.channel.threads[-1]
            self.troubled = (await self.match.table()).match.seq

    @rule(crash=st.booleans())
    @step
    async def lose_an_answer(self, crash):
        await self.lift_faults()
        before = len(self.faults.to(self.match.thread))
        with self.faults.answer_lost(self.match.thread):
            await self.move_once()
            await self.world.wait(MINUTE)
        await (self.world.restart(down_for=HOUR, killed=True) if crash else self.world.wait(HOUR))
        # A table that goes slow posts its turn again.
        posts = [
            (each.text.partition("\n")[0], promises.is_live(each))
            for each in self.faults.to(self.match.thread)[before:]
            if each.has_picture
        ]
        assert len(set(posts)) == len(posts), "a post came twice"

    @rule()
    @step
    async def use_up_the_threads(self):
        """Another match waits for its thread, and holds up nothing else in the channel."""
        world, known = self.world, {thread.id for thread in self.world.channel.threads}
        with self.faults.threads_used_up(5 * MINUTE):
            other = await world.start("tiny", world.add("Eva"))
            await self.move_once()
            assert {thread.id for thread in world.channel.threads} == known
        await world.wait(5 * MINUTE)
        other.thread = world.channel.threads[-1]
        assert (other.thread.id in known, len(other.messages)) == (False, 1)
        await other.finish()

    @rule(who=people, seconds=waits)
    @step
    async def leave_the_server_for_a_while(self, who, seconds):
        world, person = self.world, getattr(self.world, who)
        world.guild.remove_member(person)
        await world.wait(seconds)
        world.people[person.id] = world.guild.add_member(person.user)
        setattr(world, who, world.people[person.id])

    @rule(who=people, hours=st.sampled_from(["20-9", "1-14"]))
    @step
    async def keep_quiet_hours(self, who, hours):
        await preferences.quiet_hours(self.world, getattr(self.world, who), "UTC", hours)

    @rule(who=people, closed=st.booleans())
    @step
    async def choose_dms(self, who, closed):
        person = getattr(self.world, who)
        await preferences.dms_on(self.world, person)
        if closed:
            self.faults.refuse_posts(person.user.dm_channel, 403, 50007)

    @invariant()
    @step
    async def the_promises_hold(self):
        await self.check_promises()

    @step
    async def finish(self):
        await self.lift_faults()
        while (table := await self.match.table()).match.status.under_way:
            assert await self.remedy("resume") if not table.running else await self.move_once()
        async with self.world.store.database.reading() as session:
            assert not await session.value("SELECT count(*) FROM outbox WHERE lane = match_id")

    async def check_promises(self):
        table, faults = await self.match.table(), self.faults
        if table.match.seq != self.seq:
            self.seq, self.sent_before_turn = table.match.seq, self.sent_before_step
        promises.check_lost_turns(table, faults, self.events_checked, self.acted)
        promises.check_reached(table, faults, self.sent_before_turn)
        self.events_checked, self.sent_before_step = len(table.events), len(faults.shown)

    async def move_once(self):
        """Whether a move was made."""
        before = await self.match.table()
        if before.mover and before.mover.user_id:
            await self.match.move()
        return (await self.match.table()).match.seq != before.match.seq

    async def lift_faults(self):
        self.faults.lift()
        if (await self.match.table()).match.obstacle and not await self.remedy("retry"):
            await self.world.wait(HOUR)

    async def remedy(self, name):
        """Have a player choose it in `/games`, if it is on offer."""
        value = f"{name}:{self.match.id}"
        for person in await self.match.people():
            listed = (await person.slash(self.world.channel, "games")).response
            if any(value in options.values() for options in menus(listed).values()):
                self.acted[person.id].append(self.world.true_now)
                await choose(person, listed, value)
                return True
        return False

    async def change_a_setting(self):
        shown = await preferences.panel(self.world, self.world.dee)
        return answer(await choose(self.world.dee, shown, "often"))


TestMatch = Troubled.TestCase
TestMatch.settings = settings_for(examples=4)
