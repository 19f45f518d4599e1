"""A small Discord on loopback: its HTTP API and its gateway, over real sockets.

simcord replaces discord.py's network layer. This leaves it in, and knows nothing of the games.
"""

import asyncio
import json
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from itertools import count

from aiohttp import web

from tests.process import payloads

TOKEN = "loopback.token-that-is-never-logged"
PATIENCE_SECONDS = 60
_NEW_MESSAGE, _UPDATED_MESSAGE = 4, 7
_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


@dataclass(frozen=True)
class Place:
    guild_id: int
    channel_id: int
    thread_id: int


@dataclass(frozen=True)
class Received:
    """A message from the bot. Of a picture only the start is kept, which tells its kind."""

    content: str
    file_start: bytes
    file_size: int
    at: float


def dm_of(user_id):
    """The id of the bot's DM with a person."""
    return 5 * 10**17 + user_id


class Loopback:
    def __init__(self, places=(), shards=1):
        self.shards = shards
        threads = defaultdict(list)
        for place in places:
            threads[place.guild_id].append(place)
        # Written beforehand, so that the bot's start is not charged for the mock's work.
        self._guilds = {
            each: _event("GUILD_CREATE", payloads.guild(each, threads[each])) for each in threads
        }
        self.commands = []
        self.posts = defaultdict(list)
        # By the name of a route, and for "resume" and "repeated nonce".
        self.counts = Counter()
        # By the name of a route: a status to answer with, or None never to answer.
        self.faults = {}
        self.close_code = None
        self.sockets = {}
        # The shard, and the number of shards, of each login to the gateway.
        self.identified = []
        self._answers, self._nonces, self._waiters = {}, {}, []
        self._ids = count(10**18)

    @asynccontextmanager
    async def listening(self):
        app = web.Application(middlewares=[self._front_door], client_max_size=25 * 2**20)
        app.add_routes(self._routes())
        runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.port = runner.addresses[0][1]
        try:
            yield self
        finally:
            await runner.cleanup()

    async def until(self, condition):
        """Wait for something that the bot's requests will make true."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                self._waiters.append(asyncio.get_running_loop().create_future())
                await self._waiters[-1]

    async def slash(self, place, person, name, **given):
        """Use a command, and give its answer. `name` may hold a subcommand."""
        name, *inner = name.split()
        options = [{"name": key, "type": 3, "value": value} for key, value in given.items()]
        options = [{"name": each, "type": 1, "options": options} for each in inner] or options
        return await self._ask(place, person, 2, {"id": "1", "name": name, "options": options})

    async def press(self, place, person, custom_id):
        return await self._ask(place, person, 3, {"custom_id": custom_id, "component_type": 2})

    def drop_connections(self):
        for _, transport in self.sockets.values():
            transport.abort()
        self.sockets.clear()

    def stop_listening_to_gateway(self):
        for _, transport in self.sockets.values():
            transport.pause_reading()

    async def _ask(self, place, person, kind, data):
        number = next(self._ids)
        socket, _ = self.sockets[(place.guild_id >> 22) % self.shards]
        self._answers[number] = asyncio.get_running_loop().create_future()
        try:
            event = payloads.interaction(number, place, person, kind, data)
            await socket.send_str(_event("INTERACTION_CREATE", event))
            return await asyncio.wait_for(self._answers[number], PATIENCE_SECONDS)
        finally:
            del self._answers[number]

    def _routes(self):
        commands, webhook = "/api/applications/{app}/commands", "/api/webhooks/{app}/{token}"
        return [
            web.get("/gateway", self._gateway, name="gateway"),
            web.get("/api/users/@me", self._login, name="login"),
            web.get("/api/oauth2/applications/@me", self._application, name="application"),
            web.get("/api/gateway/bot", self._gateway_address, name="address"),
            web.get(commands, self._commands, name="commands"),
            web.put(commands, self._sync, name="sync"),
            web.post("/api/interactions/{id}/{token}/callback", self._callback, name="callback"),
            web.patch(webhook + "/messages/@original", self._answer, name="answer"),
            web.post(webhook, self._answer, name="followup"),
            web.post("/api/users/@me/channels", self._open_dm, name="open_dm"),
            web.post("/api/channels/{channel}/messages", self._post, name="post"),
            web.patch("/api/channels/{channel}/messages/{id}", self._edit, name="edit"),
        ]

    @web.middleware
    async def _front_door(self, request, handler):
        name = request.match_info.route.name
        self.counts[name] += 1
        self._changed()
        if name == "gateway" and name not in self.faults:
            return await handler(request)
        signed = request.headers.get("Authorization") == f"Bot {TOKEN}"
        status = self.faults.get(name, 200 if signed or "token" in request.match_info else 401)
        if status is None:
            await asyncio.Event().wait()
        body = await handler(request) if status == 200 else {"message": "Refused", "code": 0}
        self._changed()
        limits = {"Bucket": name or "", "Limit": "5", "Remaining": "4", "Reset-After": "1"}
        headers = {f"X-RateLimit-{key}": value for key, value in limits.items()}
        # discord.py reads JSON only if its type names no character set.
        headers["Content-Type"] = "application/json"
        return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)

    def _changed(self):
        waiters, self._waiters = self._waiters, []
        for waiter in waiters:
            if not waiter.done():
                waiter.set_result(None)

    async def _login(self, request):
        return payloads.BOT

    async def _application(self, request):
        return payloads.APPLICATION

    async def _gateway_address(self, request):
        url = f"ws://127.0.0.1:{self.port}/gateway"
        return {"url": url, "shards": self.shards, "session_start_limit": {}}

    async def _commands(self, request):
        return [each | {"id": "1", "application_id": "1"} for each in self.commands]

    async def _sync(self, request):
        self.commands = await request.json()
        return await self._commands(request)

    async def _callback(self, request):
        payload, file = await _read(request)
        if payload["type"] in (_NEW_MESSAGE, _UPDATED_MESSAGE):
            self._note_answer(request, _received(payload["data"], file))
        return {"interaction": {"id": "1", "response_message_id": str(next(self._ids))}}

    async def _answer(self, request):
        self._note_answer(request, _received(*await _read(request)))
        return payloads.message(next(self._ids), 1)

    def _note_answer(self, request, received):
        answer = self._answers.get(int(request.match_info["token"]))
        if answer and not answer.done():
            answer.set_result(received)

    async def _open_dm(self, request):
        user_id = int((await request.json())["recipient_id"])
        return {"id": str(dm_of(user_id)), "type": 1, "recipients": [payloads.user(user_id, "-")]}

    async def _post(self, request):
        """As Discord does, answer a repeated nonce with the message that it first came with."""
        payload, file = await _read(request)
        channel_id, nonce = int(request.match_info["channel"]), payload["nonce"]
        if nonce in self._nonces and payload["enforce_nonce"]:
            self.counts["repeated nonce"] += 1
        else:
            self._nonces[nonce] = next(self._ids)
            self.posts[channel_id].append(_received(payload, file))
        return payloads.message(self._nonces[nonce], channel_id, payload["content"])

    async def _edit(self, request):
        return payloads.message(request.match_info["id"], request.match_info["channel"])

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        # The bot may be killed at any moment.
        with suppress(ConnectionError):
            await socket.prepare(request)
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._heard(socket, request.transport, **frame.json())
        return socket

    async def _heard(self, socket, transport, op, d):
        if op == _HEARTBEAT:
            await socket.send_json({"op": _HEARTBEAT_ACK})
        elif op == _IDENTIFY and self.close_code:
            await socket.close(code=self.close_code)
        elif op == _IDENTIFY:
            await self._welcome(socket, d["shard"])
            self.sockets[d["shard"][0]] = socket, transport
            self.identified.append(d["shard"])
        elif op == _RESUME:
            await socket.send_str(_event("RESUMED", {}))
            self.sockets[int(d["session_id"])] = socket, transport
            self.counts["resume"] += 1
        self._changed()

    async def _welcome(self, socket, shard):
        mine = [each for each in self._guilds if (each >> 22) % shard[1] == shard[0]]
        ready = {
            "user": payloads.BOT,
            "guilds": [{"id": str(each), "unavailable": True} for each in mine],
            "session_id": str(shard[0]),
            "shard": shard,
            "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway",
        }
        await socket.send_str(_event("READY", ready))
        for each in mine:
            await socket.send_str(self._guilds[each])


def _event(name, data):
    return json.dumps({"op": _DISPATCH, "t": name, "s": 1, "d": data})


async def _read(request):
    """A request's JSON, and its file if it has one."""
    if request.content_type == "application/json":
        return await request.json(), b""
    parts = {part.name: await part.read() async for part in await request.multipart()}
    return json.loads(parts["payload_json"]), bytes(parts.get("files[0]", b""))


def _received(payload, file):
    return Received(payload.get("content") or "", file[:4], len(file), time.perf_counter())
