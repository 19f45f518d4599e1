"""A small Discord on loopback: its HTTP API and its gateway, over real sockets.

simcord replaces discord.py's network layer. This leaves it in, and knows nothing of the games.
"""

import asyncio
import json
import time
import zlib
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace

from aiohttp import web

from tests.process import payloads
from tests.process.limits import Limits, TooMany

TOKEN = "loopback.token-that-is-never-logged"
PATIENCE_SECONDS = 60
_NEW_MESSAGE, _ACKNOWLEDGED, _UPDATED_MESSAGE = 4, 6, 7
_EPHEMERAL = 64
_JSON, _FILE = web.RequestKey("json"), web.RequestKey("file")
_DISCORD_EPOCH_MS = 1420070400000
_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


@dataclass(frozen=True)
class Place:
    guild_id: int
    channel_id: int
    # None for the channel itself.
    thread_id: int | None = None


@dataclass(frozen=True)
class Received:
    """A message from the bot. Of a picture only the start is kept, which tells its kind."""

    id: int
    content: str
    # The ids of its buttons and menus.
    buttons: tuple[str, ...]
    file_start: bytes
    file_size: int
    at: float


class _Refused(Exception):
    def __init__(self, status, code=0):
        self.status, self.body = status, {"message": "Refused", "code": code}


class _Socket(web.WebSocketResponse):
    """All that the gateway sends on one connection is one zlib stream."""

    def __init__(self):
        super().__init__()
        self._stream = zlib.compressobj()

    async def say(self, text):
        data = self._stream.compress(text.encode()) + self._stream.flush(zlib.Z_SYNC_FLUSH)
        await self.send_bytes(data)


def dm_of(user_id):
    """The id of the bot's DM with a person."""
    return 5 * 10**17 + user_id


class Loopback:
    def __init__(self, places=(), shards=1):
        self.shards = shards
        self.limits = Limits(enforced=False)
        threads = defaultdict(list)
        for place in places:
            threads[place.guild_id].append(place)
        # Written beforehand, so that the bot's start is not charged for the mock's work.
        self._guilds = {
            each: _event("GUILD_CREATE", payloads.guild(each, threads[each])) for each in threads
        }
        self.commands = []
        # By id: the messages of each channel, and each thread as Discord describes it.
        self.posts = defaultdict(list)
        self.threads = {
            place.thread_id: payloads.thread(place)
            for each in threads.values()
            for place in each
            if place.thread_id
        }
        # If it is set to a list, that gets the method, path and JSON of each request.
        self.requests = None
        # By the name of a route, and for "resume" and "repeated nonce".
        self.counts = Counter()
        # By the name of a route: a status to answer with, or None never to answer.
        self.faults = {}
        self.close_code = None
        self.sockets = {}
        # The shard, and the number of shards, of each login to the gateway.
        self.identified = []
        self._answers, self._nonces, self._waiters = {}, {}, []
        self._last_id = 0
        # The messages from which a thread could be started, and none has been.
        self._threadless = set()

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

    async def until(self, condition, patience=None):
        """Wait for something that the bot's requests will make true."""
        async with asyncio.timeout(patience or PATIENCE_SECONDS):
            while not condition():
                self._waiters.append(asyncio.get_running_loop().create_future())
                await self._waiters[-1]

    async def slash(self, place, person, name, **given):
        """Use a command, and give its answer. `name` may hold a subcommand."""
        name, *inner = name.split()
        options = [payloads.option(key, value) for key, value in given.items()]
        options = [{"name": each, "type": 1, "options": options} for each in inner] or options
        return await self._ask(place, person, 2, {"id": "1", "name": name, "options": options})

    async def press(self, place, person, custom_id, message_id=None, *, answered=True):
        """Press a button, and give its answer. Some are not `answered`, but only acknowledged."""
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._ask(place, person, 3, data, message_id, answered)

    def drop_connections(self):
        for _, transport in self.sockets.values():
            transport.abort()
        self.sockets.clear()

    def stop_listening_to_gateway(self):
        for _, transport in self.sockets.values():
            transport.pause_reading()

    async def _ask(self, place, person, kind, data, message_id=None, answered=True):
        number = self._new_id()
        socket, _ = self.sockets[(place.guild_id >> 22) % self.shards]
        answer = asyncio.get_running_loop().create_future()
        self._answers[number] = answer, place, answered
        try:
            event = payloads.interaction(number, place, person, kind, data, message_id)
            await socket.say(_event("INTERACTION_CREATE", event))
            return await asyncio.wait_for(answer, PATIENCE_SECONDS)
        finally:
            del self._answers[number]

    def _new_id(self):
        """Like Discord's, an id tells when it was made."""
        now = (int(time.time() * 1000) - _DISCORD_EPOCH_MS) << 22
        self._last_id = max(self._last_id + 1, now)
        return self._last_id

    def _routes(self):
        commands, webhook = "/api/applications/{app}/commands", "/api/webhooks/{app}/{token}"
        channel = "/api/channels/{channel}"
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
            web.get("/api/guilds/{guild}/threads/active", self._active, name="active_threads"),
            web.get(channel, self._channel, name="channel"),
            web.patch(channel, self._edit_channel, name="edit_channel"),
            web.delete(channel, self._delete_channel, name="delete_channel"),
            web.post(channel + "/threads", self._open_thread, name="bare_thread"),
            web.get(channel + "/messages", self._history, name="history"),
            web.post(channel + "/messages", self._post, name="post"),
            web.patch(channel + "/messages/{id}", self._edit, name="edit"),
            web.delete(channel + "/messages/{id}", self._delete, name="delete"),
            web.post(channel + "/messages/{id}/threads", self._open_thread, name="thread"),
        ]

    @web.middleware
    async def _front_door(self, request, handler):
        """A route that the mock lacks is counted under None."""
        name, headers = request.match_info.route.name, {}
        self.counts[name] += 1
        self._changed()
        if name == "gateway" and name not in self.faults:
            return await handler(request)
        try:
            await self._fail_if_due(request)
            request[_JSON], request[_FILE] = await _read(request)
            if self.requests is not None:
                path = request.path.removeprefix("/api")
                self.requests.append(
                    {"method": request.method, "path": path, "json": request[_JSON]}
                )
            headers = self.limits.admit(name, request.match_info, request[_JSON])
            status, body = 200, await handler(request)
        except _Refused as refusal:
            status, body = refusal.status, refusal.body
        except TooMany as refusal:
            status, body, headers = 429, refusal.body, refusal.headers
        self._changed()
        if body is None:
            return web.Response(status=204, headers=headers)
        # discord.py reads JSON only if its type names no character set.
        headers["Content-Type"] = "application/json"
        return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)

    async def _fail_if_due(self, request):
        signed = request.headers.get("Authorization") == f"Bot {TOKEN}"
        usual = 200 if signed or "token" in request.match_info else 401
        status = self.faults.get(request.match_info.route.name, usual)
        if status is None:
            await asyncio.Event().wait()
        if status != 200:
            raise _Refused(status)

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
        self.commands = request[_JSON]
        return await self._commands(request)

    async def _callback(self, request):
        kind, data = request[_JSON]["type"], request[_JSON].get("data") or {}
        received = self._received(data, request[_FILE])
        if kind in (_NEW_MESSAGE, _ACKNOWLEDGED, _UPDATED_MESSAGE):
            self._note_answer(request, received, kind, data.get("flags", 0))
        return {"interaction": {"id": "1", "response_message_id": str(received.id)}}

    async def _answer(self, request):
        received = self._received(request[_JSON], request[_FILE])
        self._note_answer(request, received)
        return payloads.message(received.id, 1)

    def _note_answer(self, request, received, kind=None, flags=0):
        answer, place, answered = self._answers.get(int(request.match_info["token"]), [None] * 3)
        if answer and not answer.done() and not (answered and kind == _ACKNOWLEDGED):
            answer.set_result(received)
            if kind == _NEW_MESSAGE and not flags & _EPHEMERAL:
                self._keep(place.thread_id or place.channel_id, received)

    async def _open_dm(self, request):
        user_id = int(request[_JSON]["recipient_id"])
        return {"id": str(dm_of(user_id)), "type": 1, "recipients": [payloads.user(user_id, "-")]}

    async def _active(self, request):
        here = (t for t in self.threads.values() if t["guild_id"] == request.match_info["guild"])
        return {"threads": [t for t in here if not t["thread_metadata"]["archived"]], "members": []}

    async def _channel(self, request):
        channel_id = self._channel_id(request)
        return self.threads.get(channel_id) or payloads.channel(channel_id)

    async def _edit_channel(self, request):
        thread, changes = await self._channel(request), request[_JSON]
        if thread["thread_metadata"]["archived"] and changes.get("archived") is not False:
            raise _Refused(400, 50083)
        thread["name"] = changes.get("name", thread["name"])
        thread["thread_metadata"]["archived"] = changes.get("archived", False)
        return thread

    async def _delete_channel(self, request):
        thread = await self._channel(request)
        self._threadless.add(self._channel_id(request))
        return self.threads.pop(int(thread["id"]))

    async def _open_thread(self, request):
        """A thread that is started from a message takes that message's id."""
        channel_id = self._channel_id(request)
        thread_id = int(request.match_info.get("id") or self._new_id())
        if thread_id in self.threads:
            raise _Refused(400, 160004)
        self._threadless.discard(thread_id)
        place = Place(payloads.guild_of(channel_id), channel_id, thread_id)
        self.threads[thread_id] = payloads.thread(place) | {"name": request[_JSON]["name"]}
        return self.threads[thread_id]

    async def _history(self, request):
        channel_id, query = self._channel_id(request), request.query
        later = [each for each in self.posts[channel_id] if each.id > int(query["after"])]
        page = later[: int(query["limit"])]
        return [
            payloads.message(each.id, channel_id, each.content, each.file_size)
            for each in reversed(page)
        ]

    async def _post(self, request):
        """As Discord does, answer a repeated nonce with the message that it first came with."""
        payload, channel_id = request[_JSON], self._channel_id(request)
        if (nonce := payload["nonce"]) in self._nonces and payload["enforce_nonce"]:
            self.counts["repeated nonce"] += 1
        else:
            self._keep(channel_id, received := self._received(payload, request[_FILE]))
            self._nonces[nonce] = received.id
        return payloads.message(self._nonces[nonce], channel_id, payload["content"])

    async def _edit(self, request):
        channel_id, message_id = self._channel_id(request), int(request.match_info["id"])
        if channel_id in self.threads and self.threads[channel_id]["thread_metadata"]["archived"]:
            raise _Refused(400, 50083)
        if content := request[_JSON].get("content"):
            self.posts[channel_id][:] = [
                replace(each, content=content) if each.id == message_id else each
                for each in self.posts[channel_id]
            ]
        return payloads.message(message_id, channel_id)

    async def _delete(self, request):
        posts = self.posts[self._channel_id(request)]
        posts[:] = [each for each in posts if each.id != int(request.match_info["id"])]

    def _channel_id(self, request):
        if (channel_id := int(request.match_info["channel"])) in self._threadless:
            raise _Refused(404, 10003)
        return channel_id

    def _keep(self, channel_id, received):
        self.posts[channel_id].append(received)
        if channel_id in self.threads:
            self.threads[channel_id]["thread_metadata"]["archived"] = False
        else:
            self._threadless.add(received.id)

    def _received(self, payload, file):
        items = (item for row in payload.get("components") or () for item in row["components"])
        buttons = tuple(item["custom_id"] for item in items if "custom_id" in item)
        content = payload.get("content") or ""
        return Received(self._new_id(), content, buttons, file[:4], len(file), time.perf_counter())

    async def _gateway(self, request):
        assert request.query["compress"] == "zlib-stream"
        socket = _Socket()
        # The bot may be killed at any moment.
        with suppress(ConnectionError):
            await socket.prepare(request)
            await socket.say(json.dumps({"op": _HELLO, "d": {"heartbeat_interval": 41250}}))
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._heard(socket, request.transport, **frame.json())
        return socket

    async def _heard(self, socket, transport, op, d):
        if op == _HEARTBEAT:
            await socket.say(json.dumps({"op": _HEARTBEAT_ACK}))
        elif op == _IDENTIFY and self.close_code:
            await socket.close(code=self.close_code)
        elif op == _IDENTIFY:
            await self._welcome(socket, d["shard"])
            self.sockets[d["shard"][0]] = socket, transport
            self.identified.append(d["shard"])
        elif op == _RESUME:
            await socket.say(_event("RESUMED", {}))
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
        await socket.say(_event("READY", ready))
        for each in mine:
            await socket.say(self._guilds[each])


def _event(name, data):
    return json.dumps({"op": _DISPATCH, "t": name, "s": 1, "d": data})


async def _read(request):
    """A request's JSON, and its file if it has one."""
    if not request.body_exists:
        return None, b""
    if request.content_type == "application/json":
        return await request.json(), b""
    parts = {part.name: await part.read() async for part in await request.multipart()}
    return json.loads(parts["payload_json"]), bytes(parts.get("files[0]", b""))
