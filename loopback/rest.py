"""The HTTP side: it records the bot's calls, and fails the ones that it is told to."""

import asyncio
import json
import re
import time
from collections import deque
from dataclasses import dataclass, field
from email.utils import formatdate
from typing import Any

from aiohttp import BodyPartReader, web

from loopback import payloads
from loopback.gateway import Gateway
from loopback.payloads import Json


@dataclass
class Call:
    route: str  # Such as "POST channels/3003/messages".
    json: Any = None
    files: dict[str, bytes] = field(default_factory=dict)
    message: Json = field(default_factory=dict)  # What it posted or edited.
    query: dict[str, str] = field(default_factory=dict)
    at: float = field(default_factory=time.perf_counter)


@dataclass
class _Fault:
    route: re.Pattern[str]
    status: int
    code: int
    times: int
    lands: bool


def _reply(data: object, status: int = 200) -> web.Response:
    # discord.py parses JSON only with exactly this type, and believes a 429 only with a Via.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


class Rest:
    def __init__(self, gateway: Gateway, calls_kept: int | None) -> None:
        self.calls: deque[Call] = deque(maxlen=calls_kept)
        self.failed: list[Call] = []
        self.waiting: dict[str, asyncio.Future[Call]] = {}  # By interaction id.
        self.files: dict[str, bytes] = {}
        self.files_read = 0
        self.logins_left = 1000
        self.application = payloads.application()  # A new one, which servers alone can install.
        self.servers_a_page = 200  # Discord's full page can be shorter.
        self.retry_after = 0.2
        self.latency = 0.0  # Seconds for a request to arrive and its response to come back.
        self.seconds_ahead = 0.0  # How far Discord's time is ahead of this machine's.
        self.commands: dict[str, list[Json]] = {}  # By application, or by application and server.
        self._answered: deque[str] = deque(maxlen=100)
        self._gateway = gateway
        self._faults: list[_Fault] = []

    def fail(
        self, route: str, status: int, code: int = 0, times: int = 1, *, lands: bool = False
    ) -> None:
        """Answer the next calls that match with an error. One that `lands` takes effect first."""
        self._faults.append(_Fault(re.compile(route), status, code, times, lands))

    def sent(self, route: str) -> list[Call]:
        return [call for call in self.calls if re.search(route, call.route)]

    async def serve_file(self, request: web.Request) -> web.Response:
        self.files_read += 1
        return web.Response(body=self.files[request.match_info["id"]])

    async def serve(self, request: web.Request) -> web.Response:
        call = await _read(request)
        await asyncio.sleep(self.latency / 2)
        call.at = time.perf_counter()
        response = self._handle(call)
        response.headers["Date"] = formatdate(time.time() + self.seconds_ahead, usegmt=True)
        await asyncio.sleep(self.latency / 2)
        return response

    def _handle(self, call: Call) -> web.Response:
        for fault in self._faults:
            if fault.times and fault.route.search(call.route):
                fault.times -= 1
                self.failed.append(call)
                if fault.lands:
                    self.calls.append(call)
                    self._answer(call)
                error = {
                    "code": fault.code,
                    "message": "Failed on purpose",
                    "retry_after": self.retry_after,
                }
                return _reply(error, fault.status)
        self.calls.append(call)
        return self._answer(call)

    def _answer(self, call: Call) -> web.Response:
        match re.split("[ /]", call.route):
            case ["POST", "interactions", id_, _, "callback"]:
                return self._callback(id_, call)
            case ["PUT", "applications", _, "commands"] if not self._takes(call.json):
                return _reply({"code": 50035, "message": "Unsupported integration type"}, 400)
            case ["GET", "users", id_] if id_.isdecimal():
                return _reply(payloads.user(int(id_)))
            case [method, "applications", *place, "commands"]:
                return _reply(
                    self._commands("/".join(place), call.json if method == "PUT" else None)
                )
            case ["GET", "channels", id_]:
                return _reply({"id": id_, "type": 1, "recipients": []})
            case ["DELETE", "webhooks", *_]:
                return web.Response(status=204)
            case [_, "webhooks" | "channels", *_]:
                call.message = payloads.message(call.json or {})
                return _reply(call.message)
        return self._about_the_bot(call)

    def _about_the_bot(self, call: Call) -> web.Response:
        """Answer the calls about the application, its servers and its users."""
        match re.split("[ /]", call.route):
            case ["GET", "users", "@me"]:
                return _reply(payloads.user(payloads.APPLICATION_ID))
            case ["GET", *_, "applications", "@me"]:
                return _reply(self.application)
            case ["PATCH", "applications", "@me"]:
                self.application |= call.json
                return _reply(self.application)
            case ["GET", "gateway", "bot"]:
                limit = {"total": 1000, "remaining": self.logins_left, "reset_after": 3_600_000}
                about = {"url": self._gateway.url, "shards": self._gateway.shard_count}
                return _reply(about | {"session_start_limit": limit | {"max_concurrency": 1}})
            case ["GET", "users", "@me", "guilds"]:
                after = int(call.query.get("after", 0))
                ids = sorted(id_ for id_ in self._gateway.guild_ids if id_ > after)
                return _reply(
                    [{"id": str(id_), "name": "words"} for id_ in ids[: self.servers_a_page]]
                )
            case ["GET", "guilds", id_] if int(id_) in self._gateway.guild_ids:
                return _reply({"id": id_, "name": "words"})
            case ["GET", "guilds", _]:
                return _reply({"code": 10004, "message": "Unknown Guild"}, 404)
        return _reply({"code": 0, "message": "No such route on the loopback"}, 404)

    def _takes(self, commands: list[Json]) -> bool:
        """Whether the application supports each kind of install that the commands declare."""
        supported = self.application.get("integration_types_config", {"0": {}})
        declared = (kind for command in commands for kind in command.get("integration_types") or ())
        return all(str(kind) in supported for kind in declared)

    def _commands(self, place: str, declared: list[Json] | None) -> list[Json]:
        if declared is not None:
            ids = {"id": "1", "application_id": str(payloads.APPLICATION_ID)}
            # Discord gives a context menu, which has no description, an empty one.
            self.commands[place] = [{"description": ""} | command | ids for command in declared]
        return self.commands.get(place, [])

    def _callback(self, id_: str, call: Call) -> web.Response:
        if id_ in self._answered:
            return _reply({"code": 40060, "message": "Already acknowledged"}, 400)
        future = self.waiting.pop(id_, None)
        if future is None or future.done():
            return _reply({"code": 10062, "message": "Unknown interaction"}, 404)
        resource = {"type": call.json["type"]}
        if resource["type"] in (4, 7):  # A new message, or an edit.
            call.message = resource["message"] = payloads.message(call.json["data"])
        future.set_result(call)
        self._answered.append(id_)
        about = {"id": id_, "type": 2, "response_message_id": call.message.get("id")}
        return _reply({"interaction": about, "resource": resource})


async def _read(request: web.Request) -> Call:
    body, files = None, {}
    if request.content_type.startswith("multipart/"):
        async for part in await request.multipart():
            assert isinstance(part, BodyPartReader)
            if part.filename:
                files[part.filename] = bytes(await part.read())
            else:
                body = json.loads(await part.read())
    elif request.can_read_body:
        body = await request.json()
    return Call(
        f"{request.method} {request.match_info['path']}", body, files, query=dict(request.query)
    )
