"""A simulated server with the real bot in it. The tests use simcord's internals only through it."""

from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import discord
import simcord

from bot.app import create_bot
from bot.chat import client, library_patches
from bot.chat.kit.text import markdown
from bot.core.steps import any_move
from bot.games.registry import GAMES
from bot.matches import timers
from bot.matches.durations import HOUR
from bot.storage import matches
from bot.storage.file import schema
from tests.chat import limits, simcord_patches
from tests.games.tiny.game import TINY

simcord_patches.apply()
# As `arboleda run` does.
library_patches.keep_no_threads()

ALL_GAMES = {**GAMES, "tiny": TINY}


def buttons(message):
    """The enabled buttons of a message, by label."""
    return {
        i["label"]: i["custom_id"]
        for i in items(message)
        if i["type"] == 2 and not i.get("disabled")
    }


def menus(message):
    """The menus of a message: for each id, its values by label."""
    return {
        item["custom_id"]: {option["label"]: option["value"] for option in item.get("options", ())}
        for item in items(message)
        if item["type"] != 2
    }


def items(message):
    rows = (row if isinstance(row, dict) else row.to_dict() for row in message.components)
    return [item for row in rows for item in row["components"]]


def answer(result):
    """What an interaction told its user in private."""
    message = result.followups[-1] if result.followups else result.response
    assert message.ephemeral
    return message.content


async def choose(person, message, value):
    """Pick a value in whichever of a message's menus has it."""
    (menu,) = (menu for menu, options in menus(message).items() if value in options.values())
    return await person.select(message, [value], custom_id=menu)


@cache
def _empty_database():
    """The bytes of a new database, so that the migrations run once and not for every test."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "empty.db"
        schema.migrate(path)
        return path.read_bytes()


class World:
    def __init__(self, database, seed):
        self.database = database
        self.rng = Random(seed)
        self.locale = "en-US"
        self.env = simcord.Env(self._new_bot(), settle_timeout=60)
        self.people = {}
        self.say = markdown("en")

    @classmethod
    @asynccontextmanager
    async def open(cls, database, seed=1):
        if not database.exists():
            database.touch(mode=0o600)
            database.write_bytes(_empty_database())
        world = cls(database, seed)
        try:
            await world.env.start()
            world._follow_locale()
            world.guild = world.env.create_guild("Friends")
            world.channel = world.guild.create_text_channel("games")
            world.ana, world.ben, world.cai, world.dee = map(
                world.add, ("Ana", "Ben", "Cai", "Dee")
            )
            await world.env.settle()
            yield world
            await world._check_limits()
        finally:
            await world.env.shutdown()
            await world.bot.close()
        world.env.raise_errors()

    @property
    def bot(self):
        return self.env.bot

    @property
    def store(self):
        return self.bot.store

    def add(self, name, guild=None, **member):
        person = (guild or self.guild).add_member(self.env.create_user(name), **member)
        self.people[person.id] = person
        return person

    def manager(self, name="Manager"):
        role = self.guild.create_role(
            "Managers", permissions=discord.Permissions(manage_guild=True)
        )
        return self.add(name, roles=[role])

    async def restart(self, down_for=0, *, killed=False):
        """Start another bot on the same file. A killed one notes nothing at closing."""
        if killed:
            await self.store.database.close()
        await self.bot.close()
        await self.env.advance_time(down_for)
        await self.env.restart_bot(self._new_bot())
        self._follow_locale()

    async def wait(self, seconds):
        """Let time pass. Of its signs of life, 96 a day, the bot gives the first and the last few.

        The first notices an outage, and those of the last hour serve a kill that follows.
        Every other timer rings on time.
        """
        store, usual = self.store, timers._heartbeat
        began = store.now()
        last_hour = began + seconds - HOUR

        async def heartbeat(session):
            beat = await usual(session)
            latest = min(store.alive_at, store.downtime.probed_at)
            if not beat or latest <= began:
                return beat
            pause = (last_hour - latest) // beat * beat
            return pause if latest + pause > store.now() else beat

        with patch.object(timers, "_heartbeat", heartbeat):
            await self.env.advance_time(seconds)

    async def report(self, event, *arguments):
        """An event of the gateway that simcord never raises."""
        with self.env._bot_scope():
            self.bot.dispatch(event, *arguments)
        await self.env.settle()

    async def lobby(self, game, host=None, *guests, where=None, **options):
        """`/new`, and a press on Join for each guest."""
        host = host or self.ana
        lobby = (await host.slash(where or self.channel, f"new {game}", **options)).response
        for guest in guests:
            await self.press(guest, lobby, "join")
        return lobby

    async def start(self, game, host=None, *guests, computers=(), where=None, **options):
        host, where = host or self.ana, where or self.channel
        lobby = await self.lobby(game, host, *guests, where=where, **options)
        for level in computers:
            await self.change(host, lobby, level)
        match_id = match_of(lobby)
        await self.press(host, lobby, "start")
        thread = next((t for t in where.threads if t.id == lobby.id), where)
        return Match(self, match_id, thread)

    async def change(self, host, lobby, value):
        """Pick a value in one of the menus under a lobby's Change."""
        return await choose(host, (await self.press(host, lobby, "terms")).response, value)

    async def press(self, person, message, verb):
        """Press the button with this verb, whatever the language of its label."""
        (found,) = (i for i in buttons(message).values() if i.split(":")[0] == verb)
        return await person.click(message, custom_id=found)

    async def press_id(self, person, channel, custom_id):
        """Press a button of a message that an earlier bot might have left."""
        view = discord.ui.View(timeout=None).add_item(
            discord.ui.Button(label="Old", custom_id=custom_id)
        )
        view.stop()
        await self.bot.get_partial_messageable(channel.id).send("An old message", view=view)
        await self.env.settle()
        return await person.click(channel.last_message, custom_id=custom_id)

    async def thread(self, name="table"):
        """A thread that somebody made before the bot had any part in it."""
        made = await self.bot.get_channel(self.channel.id).create_thread(
            name=name, type=discord.ChannelType.public_thread
        )
        await self.env.settle()
        return next(thread for thread in self.channel.threads if thread.id == made.id)

    async def edit_thread(self, thread, **changes):
        await (await self.bot.fetch_channel(thread.id)).edit(**changes)
        await self.env.settle()

    async def delete(self, channel):
        await (await self.bot.fetch_channel(channel.id)).delete()
        await self.env.settle()

    def public(self, channel):
        """The messages that everybody sees."""
        return [
            message
            for message in channel.history()
            if not (message.flags.ephemeral or message.is_system())
        ]

    def pinged(self, message):
        channel_id = getattr(message, "channel_id", None) or message.channel.id
        return list(self.env.backend.get_message(channel_id, message.id).ping_user_ids)

    def pings(self, channel, person):
        """The messages that have pinged a person."""
        return [message for message in self.public(channel) if person.id in self.pinged(message)]

    def members_of(self, thread):
        return set(self.env.backend.get_channel(thread.id).thread_members)

    def requests(self, method, path):
        return [r for r in self.env.http_requests if r.method == method and r.path.endswith(path)]

    def dismiss(self, panel):
        """Make a private message vanish, without the bot's being told."""
        del self.env.backend.messages[panel.channel_id][panel.id]

    def mend_discord(self):
        self.env.backend.faults.clear()

    @contextmanager
    def together(self):
        """Hold the first of two interactions back, so that both reach the bot at once."""
        parsers = self.bot._connection.parsers
        parse, held = parsers["INTERACTION_CREATE"], []

        def hold(data):
            held.append(data)
            if len(held) == 2:
                for each in held:
                    parse(each)

        parsers["INTERACTION_CREATE"] = hold
        try:
            yield
        finally:
            parsers["INTERACTION_CREATE"] = parse
        assert len(held) == 2

    def _new_bot(self):
        bot = create_bot(self.database, ALL_GAMES)
        bot.store.rng = self.rng
        bot.store.now = self._now
        return bot

    def _now(self):
        """The bot's own clock, which is simulated only inside its tasks unless we ask."""
        with self.env.time_context():
            return client.now()

    def _follow_locale(self):
        parsers = self.bot._connection.parsers
        parse = parsers["INTERACTION_CREATE"]
        parsers["INTERACTION_CREATE"] = lambda data: parse(data | {"locale": self.locale})

    async def _check_limits(self):
        for request in self.env.http_requests:
            limits.check_request(request)
        for channel in self.env.backend.messages.values():
            for message in channel.values():
                for file in message.attachments:
                    limits.check_file(file["filename"], self.env.backend.cdn.get(file["url"]))


def match_of(message):
    return next(iter(buttons(message).values())).split(":")[1]


@dataclass
class Match:
    world: World
    id: str
    thread: object

    async def table(self):
        return await self.world.store.look(self.id)

    async def moves(self):
        return (await self.table()).position.moves

    async def mover(self):
        """The person to move; None once the match is over."""
        seat = (await self.table()).mover
        return seat and self.world.people[seat.user_id]

    async def people(self):
        """The people at the table, in the order of their seats."""
        return [self.world.people[user_id] for user_id in (await self.table()).user_ids]

    @property
    def messages(self):
        return self.world.public(self.thread)

    @property
    def posts(self):
        """The messages with a picture of the table."""
        return [message for message in self.messages if message.attachments]

    @property
    def last(self):
        return self.messages[-1]

    async def some_move(self):
        table = await self.table()
        return any_move(table.game.composer, table.position.view, self.world.rng)

    async def move(self, move=None):
        """The mover types a move: this one, or any."""
        mover = await self.mover()
        return await mover.slash(self.thread, "move", move=move or await self.some_move())

    async def finish(self):
        while await self.mover():
            before = len(await self.moves())
            reply = answer(await self.move())
            assert len(await self.moves()) > before, reply

    @classmethod
    async def found_in(cls, world, thread):
        async with world.store.database.reading() as session:
            return cls(world, await matches.in_thread(session, thread.id), thread)
