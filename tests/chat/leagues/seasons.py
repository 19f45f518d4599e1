"""A league in the simulated server, driven as its people would drive it."""

from collections import Counter
from dataclasses import dataclass
from itertools import permutations

from bot.core import record
from bot.matches.leagues import season as seasons
from bot.matches.leagues import sign_up
from bot.matches.manage import privacy
from bot.matches.play import turns
from bot.matches.table import User
from tests.chat.world import ALL_GAMES, Match, buttons, choose, match_of


def crowd(world, count):
    return [world.add(f"P{number:02}") for number in range(count)]


async def tap(person, message, label):
    return await person.click(message, custom_id=buttons(message)[label])


async def remove(league, person, by=None):
    """Remove a player through the panel, and give the question that was asked first."""
    by = by or league.organiser
    listed = (await tap(by, await league.panel(by), "Remove a player")).response
    question = (await choose(by, listed, str(person.id))).response
    asked = question.content
    await tap(by, question, "Remove")
    return asked


async def erase(world, person):
    with world.env._bot_scope():
        await privacy.erase_person(world.store, person.id)
    await world.env.settle()


@dataclass
class League:
    world: object
    id: str
    channel: object
    organiser: object

    @classmethod
    async def open(cls, world, players=(), *, game="tiny", where=None, **options):
        """Ana organises."""
        where = where or world.channel
        await world.ana.slash(where, "league new", game=game, **options)
        league = cls(world, match_of(world.public(where)[-1]), where, world.ana)
        await league.join(*players)
        return league

    @classmethod
    async def begin(cls, world, players, **options):
        league = await cls.open(world, players, **options)
        await league.start()
        return league

    async def join(self, *players):
        """The last presses Join, and the others are entered in one change, to save time."""
        if not players:
            return
        with self.world.env._bot_scope():
            async with seasons.change(self.world.store, self.id) as (session, season):
                for player in players[:-1]:
                    await sign_up.join(session, season, User(player.id, player.name))
        await tap(players[-1], self.sign_up, "Join")

    async def start(self):
        return await tap(self.organiser, self.sign_up, "Start")

    def messages_with(self, verb):
        wanted = f"{verb}:{self.id}"
        return [m for m in self.world.public(self.channel) if wanted in buttons(m).values()]

    @property
    def sign_up(self):
        (message,) = self.messages_with("league-start")
        return message

    @property
    def standings(self):
        return next(m for m in self.messages_with("league-view") if m.attachments)

    @property
    def last(self):
        """The channel's last message, short of the next season's sign-up."""
        messages = self.world.public(self.channel)
        return next(m for m in reversed(messages) if not self._is_another_sign_up(m))

    def _is_another_sign_up(self, message):
        return "Start" in buttons(message) and match_of(message) != self.id

    @property
    def following(self):
        """The season whose sign-up has just been posted."""
        posted = self.world.public(self.channel)[-1]
        assert self._is_another_sign_up(posted)
        return League(self.world, match_of(posted), self.channel, self.organiser)

    async def season(self):
        return await seasons.look(self.world.store, self.id)

    async def panel(self, person=None):
        pressed = (self.messages_with("league-manage"))[0]
        return (await self.world.press(person or self.organiser, pressed, "league-manage")).response

    async def matches(self, person=None):
        """Those of the unfinished tables, or of one person's."""
        season, threads = await self.season(), {t.id: t for t in self.channel.threads}
        tables = await self.world.store.look_at_all(each.match_id for each in season.unfinished)
        return [
            Match(self.world, table.match.id, threads.get(table.match.thread_id))
            for table in tables
            if person is None or table.seat_of(person.id)
        ]

    async def finish(self, *matches):
        """Play tables of people to their ends in one change, which spares their turns' posts."""
        world = self.world
        with world.env._bot_scope():
            async with world.store.writing() as session:
                for match in matches:
                    async with world.store.change_in(session, match.id) as table:
                        _play_to_the_end(table, world.rng)
        await world.env.settle()

    async def skip(self, seconds):
        """Age the season and its present turns, which spares the wait for each sign of life."""

        def age(table):
            table.match.clock.read_at -= seconds

        with self.world.env._bot_scope():
            async with seasons.change(self.world.store, self.id) as (session, season):
                await seasons.change_tables(self.world.store, session, season.unfinished, age)
                await seasons.change_tables(self.world.store, session, season.unfinished, id)
                season.league.began_at -= seconds
                season.league.closes_at -= seconds
        await self.world.env.settle()

    async def ranking(self):
        """By name: the place, the points and the margin."""
        return {
            line.entrant.name: (line.place, line.points, line.margin)
            for division in (await self.season()).divisions
            for line in division
        }

    async def ranking_from_records(self, names):
        """The same, from nothing but `/export`. Whoever is not in `names` has been erased."""
        tables = []
        for fixture in (await self.season()).fixtures:
            reply = await self.organiser.slash(self.channel, "export", match=fixture.match_id)
            file = reply.response.attachments[0]
            data = self.world.env.backend.cdn.get(
                file["url"] if isinstance(file, dict) else file.url
            )
            tables.append([(n if n in names else "", *rest) for n, *rest in _finishes(data)])
        return _rank(tables)


def _play_to_the_end(table, rng):
    while seat := table.mover:
        move = rng.choice(table.position.view.open_numbers)
        turns.play(table, User(seat.user_id, seat.name), table.match.seq, move)
    del table.notices[:-1]


def _finishes(data):
    """By seat: the name, whether they left, the place and the score."""
    read = record.read(data)
    verdict = record.start_of(read, ALL_GAMES).through(read.moves)[-1].verdict
    leavers = {each.seat: each.player for each in read.leavers}
    for seat, name in enumerate(read.players):
        place = 99 if seat in leavers else verdict.places[seat] if verdict.places else 1
        yield leavers.get(seat, name), seat in leavers, place, verdict.scores[seat]


def _rank(tables):
    points, margin, net, division = Counter(), Counter(), Counter(), {}
    for table in tables:
        together = {name for name, *_ in table}
        together = together.union(*(division.get(name, ()) for name in together))
        division |= dict.fromkeys(together, together)
        for (a, a_left, a_place, a_score), (b, b_left, b_place, b_score) in permutations(table, 2):
            if a_left and b_left:
                continue
            won = (a_place < b_place) - (a_place > b_place)
            points[a] += 1 + won
            net[a, b] += won
            lead = a_score - b_score
            lead = min(lead, 0) if a_left else lead
            margin[a] += max(lead, 0) if b_left else lead
    merit = {
        a: (points[a], sum(net[a, b] for b in rivals if points[b] == points[a]), margin[a])
        for a, rivals in division.items()
    }
    return {
        a: (1 + sum(merit[b] > merit[a] for b in rivals), points[a], margin[a])
        for a, rivals in division.items()
    }
