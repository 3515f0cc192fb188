"""The websocket side: sessions, shards and dropped connections."""

import asyncio
import contextlib
import itertools
import json
from collections.abc import Iterable

from aiohttp import WSMsgType, web

from loopback import payloads
from loopback.payloads import Json

RESUMABLE = 4000
_GUILDS_INTENT = 1


async def _acknowledge(socket: web.WebSocketResponse) -> None:
    # discord.py takes an answer that beats its own bookkeeping for a very late one.
    await asyncio.sleep(0.25)
    with contextlib.suppress(ConnectionError):
        await socket.send_json({"op": 11})


class Gateway:
    def __init__(self, guild_ids: Iterable[int]) -> None:
        self.url = ""
        self.guild_ids = list(guild_ids)
        self.identifies: list[Json] = []
        self.resumes = 0
        self.answering = asyncio.Event()  # While it is clear, new connections hang.
        self.answering.set()
        self.sessions_expired = False
        self.shard_count = 1
        self._sockets: dict[int, web.WebSocketResponse] = {}
        self._acknowledging: dict[web.WebSocketResponse, asyncio.Task[None]] = {}
        self._changed = asyncio.Condition()
        self._sequence = itertools.count(1)

    async def connected(self, shard: int = 0) -> None:
        async with self._changed:
            await self._changed.wait_for(lambda: shard in self._sockets)

    async def disconnected(self, shard: int = 0) -> None:
        async with self._changed:
            await self._changed.wait_for(lambda: shard not in self._sockets)

    async def dispatch(self, event: str, data: Json, guild_id: int = 0) -> None:
        await self._event(self._sockets[self._shard_of(guild_id)], event, data)

    async def drop(self, code: int = RESUMABLE) -> None:
        sockets, self._sockets = self._sockets, {}
        for socket in sockets.values():
            await socket.close(code=code)

    async def serve(self, request: web.Request) -> web.StreamResponse:
        await self.answering.wait()
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if frame.type is WSMsgType.TEXT:
                packet = json.loads(frame.data)
                await self._answer(socket, packet["op"], packet["d"])
        if acknowledging := self._acknowledging.pop(socket, None):
            acknowledging.cancel()
        async with self._changed:
            self._sockets = {
                shard: kept for shard, kept in self._sockets.items() if kept is not socket
            }
            self._changed.notify_all()
        return socket

    async def _answer(self, socket: web.WebSocketResponse, op: int, data: Json) -> None:
        if op == 1:
            self._acknowledging[socket] = asyncio.create_task(_acknowledge(socket))
        elif op == 2:
            self.identifies.append(data)
            shard, self.shard_count = data.get("shard", (0, 1))
            await self._ready(socket, shard, with_guilds=bool(data["intents"] & _GUILDS_INTENT))
            await self._register(socket, shard)
        elif op == 6 and self.sessions_expired:
            await socket.send_json({"op": 9, "d": False})
        elif op == 6:
            self.resumes += 1
            await self._event(socket, "RESUMED", {})
            await self._register(socket, int(data["session_id"]))

    async def _ready(self, socket: web.WebSocketResponse, shard: int, *, with_guilds: bool) -> None:
        guilds = [str(id_) for id_ in self.guild_ids if self._shard_of(id_) == shard]
        ready = {
            "v": 10,
            "user": payloads.user(payloads.APPLICATION_ID),
            "application": payloads.application(),
            "guilds": [{"id": id_, "unavailable": True} for id_ in guilds],
            "session_id": str(shard),
            "shard": [shard, self.shard_count],
            "resume_gateway_url": self.url,
        }
        await self._event(socket, "READY", ready)
        for id_ in guilds if with_guilds else ():
            await self._event(socket, "GUILD_CREATE", payloads.guild(int(id_)))

    async def _register(self, socket: web.WebSocketResponse, shard: int) -> None:
        async with self._changed:
            self._sockets[shard] = socket
            self._changed.notify_all()

    async def _event(self, socket: web.WebSocketResponse, event: str, data: Json) -> None:
        await socket.send_json({"op": 0, "t": event, "d": data, "s": next(self._sequence)})

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.shard_count
