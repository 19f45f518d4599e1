"""Players and managers press anything, through ordinary matches and leagues, with faults and waits.
After each result, the exported records must show that it was earned.

For a long run with new examples, set `EXAMPLES=300` and give pytest `--timeout 0`.
"""

import json
from collections import defaultdict
from itertools import product

from hypothesis import event
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule

from bot.core.steps import any_move
from bot.matches.durations import DAY
from bot.matches.manage import audit
from bot.matches.play import leaving, turns
from bot.matches.table import User
from tests.chat import any_order, oracle
from tests.chat.any_order import people, step
from tests.chat.leagues.seasons import League, remove, tap
from tests.chat.scoring import rows
from tests.chat.world import buttons, choose, menus

# Ana plays and Dee need not. Both manage the server, and Ana organises its leagues.
managers = st.sampled_from(["ana", "dee"])
# Before a league starts: who takes whom off its sign-up, and who then leaves it.
sign_ups = st.lists(st.tuples(managers, people, st.sets(people)), max_size=2)
# These only show something, or open a match that the machine would not follow.
NOT_PRESSED = ("review", "watch", "score-chart", "rematch", "play-out", "league-next")


class Contest(any_order.Match):
    fewest, heartbeat = 0, 2 * DAY
    # These hold only of a match that goes on, and the other machine sees to them.
    all_views_name_the_same_mover = the_log_replays_to_the_present_state = None

    @initialize(
        game=st.sampled_from(["tiny", "tiny", "tiny", "malasavia"]),
        seed=st.integers(0, 99),
        seats=st.sampled_from([2, 3]),
        kind=st.sampled_from(["relaxed", "12h", "live", "league", "league"]),
        sign_up=sign_ups,
    )
    @step
    async def start(self, game, seed, seats, kind, sign_up):
        world = await self.open(seed)
        world.ana, world.dee = world.manager("Ana"), world.manager("Dee")
        self.terms, self.league = (game, seats, kind), None
        self.running, self.records = [], {}
        # By match: who has said that they would abandon it, and who has judged their own case.
        self.consenting, self.judges = defaultdict(set), defaultdict(set)
        await self.begin(sign_up)

    async def begin(self, sign_up=()):
        world, (game, seats, kind) = self.world, self.terms
        players = [world.ana, world.ben, world.cai]
        self.faults.lift()
        if kind == "league":
            self.league = await League.open(world, players, game=game, seats=seats, days=3)
            await self.choose_the_field(sign_up)
            await self.league.start()
            self.running = await self.league.matches()
        else:
            self.running = [await world.start(game, *players[:seats], pace=kind)]
        self.match = self.running[0]

    async def choose_the_field(self, steps):
        """Remove and leave. Then others join until a table is full, the removed last of all."""
        world, league, removed = self.world, self.league, []
        self.choosers = set()
        for who, whom, leavers in steps:
            person, other = getattr(world, who), getattr(world, whom)
            if (await league.season()).entrant(other.id):
                await remove(league, other, by=person)
                removed.append(other)
                self.choosers |= {person.name} - {other.name}
            for name in sorted(leavers):
                await tap(getattr(world, name), league.sign_up, "Leave")
        for person in sorted([world.ana, world.dee, world.ben, world.cai], key=removed.count):
            if len((await league.season()).entrants) < self.terms[1]:
                await tap(person, league.sign_up, "Join")

    async def click(self, person, message, custom_id):
        verb, match_id, *_ = [*custom_id.split(":"), None]
        if verb == "abandon" or custom_id.endswith(":yes"):
            self.consenting[match_id].add(person.id)
        if verb in ("admin-end", "admin-replace", "league-remove", "league-cancel"):
            return await self.use_power(person, message, custom_id)
        return await person.click(message, custom_id=custom_id)

    async def use_power(self, person, message, custom_id):
        """Note the tables at which a player uses a power against a rival who is not silent."""
        before = [await match.table() for match in self.running]
        result = await person.click(message, custom_id=custom_id)
        for was, match in zip(before, self.running, strict=True):
            now = await match.table()
            struck = {*was.user_ids} - {*now.user_ids} or {*was.user_ids}
            struck -= {person.id, *(seat.user_id for seat in leaving.silent_seats(was))}
            if struck and person.id in was.user_ids and len(now.events) > len(was.events):
                self.judges[match.id].add(person.name)
        return result

    async def follow(self, person, message, *verbs):
        for verb in verbs:
            await self.press(person, verb, message)

    async def screen(self, person, command):
        result = await person.slash(self.match.thread, command)
        return result.followups[-1] if result.followups else result.response

    @rule(index=st.integers(0, 2))
    @step
    async def turn_to_another_table(self, index):
        self.match = self.running[index % len(self.running)]

    @rule(moves=st.sampled_from([12, 60]))
    @step
    async def play_on(self, moves):
        await self.play_unposted(moves)

    @rule(days=st.sampled_from([2, 3, 7]))
    @step
    async def wait_for_days(self, days):
        await self.world.wait(days * DAY)

    @rule(who=people, agreeing=st.sets(people))
    @step
    async def propose_to_abandon(self, who, agreeing):
        person = getattr(self.world, who)
        await self.follow(person, await self.screen(person, "resign"), "abandon")
        for name in sorted(agreeing):
            await self.press(getattr(self.world, name), "vote")

    @rule(who=managers, whom=st.none() | people, in_league=st.booleans())
    @step
    async def end_or_remove(self, who, whom, in_league):
        person = getattr(self.world, who)
        if in_league and self.league and self.league.messages_with("league-manage"):
            panel = await self.league.panel(person)
            ending, removing = ("league-ask-cancel", "league-cancel"), "league-remove"
            await self.follow(person, panel, *(["league-choose"] if whom else []))
        else:
            panel = await self.screen(person, "admin")
            ending, removing = ("admin-ask-end", "admin-end"), "admin-replace"
        if whom is None:
            await self.follow(person, panel, *ending)
        elif any(str(getattr(self.world, whom).id) in m.values() for m in menus(panel).values()):
            await choose(person, panel, str(getattr(self.world, whom).id))
            await self.follow(person, panel, removing)

    @rule(
        who=people,
        where=st.sampled_from(["thread", "channel", "resign", "games", "admin"]),
        picks=st.lists(st.integers(0, 30), min_size=1, max_size=3),
    )
    @step
    async def press_anything(self, who, where, picks):
        person = getattr(self.world, "ana" if where == "admin" else who)
        place = {"thread": self.match.thread, "channel": self.world.channel}.get(where)
        shown = self.world.public(place) if place else [await self.screen(person, where)]
        for pick in picks:
            controls = [(m, i, None) for m in shown for i in buttons(m).values()]
            controls += [(m, i, v) for m in shown for i, o in menus(m).items() for v in o.values()]
            controls = [each for each in controls if not each[1].startswith(NOT_PRESSED)]
            if not controls:
                return
            message, custom_id, value = controls[-1 - pick % len(controls)]
            if value is None:
                result = await self.click(person, message, custom_id)
            else:
                result = await person.select(message, [value], custom_id=custom_id)
            shown = [result.response or message]

    @rule(status=st.sampled_from([(503, 0), (403, 50013)]), seconds=st.sampled_from([60, DAY]))
    @step
    async def discord_refuses_for_a_while(self, status, seconds):
        self.faults.refuse_posts(self.match.thread, *status)
        await self.play_unposted(1)
        await self.world.wait(seconds)
        self.faults.lift()

    @rule(who=people)
    @step
    async def resign_on_a_full_disk(self, who):
        person = getattr(self.world, who)
        question = await self.screen(person, "resign")
        with self.faults.disk_full():
            await self.follow(person, question, "resign")

    @invariant()
    @step
    async def each_result_was_earned(self):
        ended = []
        for match in self.running:
            table = await match.table()
            if table.match.status.under_way:
                assert len(table.user_ids) > 1, "the last person has not won"
            else:
                ended.append(match)
                self.check_match(table, await self.exported(match))
        if not ended:
            return
        self.running = [match for match in self.running if match not in ended]
        await self.check_totals()
        if not self.running:
            await self.begin()
        elif self.match in ended:
            self.match = self.running[0]

    def check_match(self, table, record):
        oracle.check_match(record)
        history, players = record["history"], oracle.players_of(record)
        event(f"{history['kind']} ends: {history.get('ending', 'played out')}")
        for each in players:
            event(f"a player: {each.out or ('stays' if each.began else 'substitutes')}")
        if history.get("ending") == "agreed":
            assert {*table.user_ids} <= self.consenting[table.match.id], "silence was consent"
        for name in self.judges[table.match.id]:
            assert players, "a manager escaped their own match"
            assert all(each.out for each in players if each.name == name), "a manager was spared"

    async def check_totals(self):
        world = self.world
        ratings = {world.people[row[0]].name: row[-1] for row in await rows(world, "ratings")}
        oracle.check_ratings(self.records.values(), ratings)
        findings = await audit.examine(world.store)
        assert not (findings.damaged or findings.astray or findings.unearned)
        if self.league:
            season = await self.league.season()
            counted = [self.records[each.match_id] for each in season.fixtures if each.outcome]
            points = {name: line[1] for name, line in (await self.league.ranking()).items()}
            champions = [each.name for each in season.entrants if each.champion]
            oracle.check_season(counted, points, champions)
            judges = {name for each in season.fixtures for name in self.judges[each.match_id]}
            judges |= self.choosers
            assert not judges & {*champions}, "an organiser took the title by a power"
            places = {name: line[0] for name, line in (await self.league.ranking()).items()}
            for one, other in product(self.choosers & {*places}, {*places} - judges):
                assert places[one] > places[other], "an organiser rose by choosing their rivals"
            event(f"a season is {season.league.stage}, with {len(champions)} champion(s)")

    async def exported(self, match):
        reply = await self.world.dee.slash(self.world.channel, "export", match=match.id)
        file = reply.response.attachments[0]
        url = file["url"] if isinstance(file, dict) else file.url
        self.records[match.id] = json.loads(self.world.env.backend.cdn.get(url))
        return self.records[match.id]

    async def play_unposted(self, moves):
        """Make people's moves in one change, which spares a post for each."""
        with self.world.env._bot_scope():
            async with self.world.store.change(self.match.id) as table:
                for _ in range(moves):
                    seat = table.mover
                    if not (seat and table.running and not table.computer_to_move):
                        break
                    move = any_move(table.game.composer, table.position.view, self.world.rng)
                    turns.play(table, User(seat.user_id, seat.name), table.match.seq, move)
                del table.notices[:-1]
        await self.world.env.settle()


TestContest = Contest.TestCase
TestContest.settings = any_order.settings_for(examples=4)
