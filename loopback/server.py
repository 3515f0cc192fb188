"""The loopback Discord as its users meet it: start a bot, and act as people."""

import asyncio
import contextlib
import os
import socket
import sys
import sysconfig
import time
from collections.abc import AsyncIterator, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from loopback import payloads
from loopback.gateway import Gateway
from loopback.payloads import Json, Person
from loopback.rest import Call, Rest

WORDBARREL = Path(sysconfig.get_path("scripts"), "wordbarrel-bot")
CEILING_BOT = Path(__file__).with_name("ceiling_bot.py")
TOKEN = "loopback.bot.token"
DEADLINE_SECONDS = 3


class Answer(NamedTuple):
    """A bot's first response to an interaction."""

    call: Call
    seconds: float
    token: str

    @property
    def message(self) -> Json:
        return self.call.message

    @property
    def buttons(self) -> dict[str, str]:
        """Their ids, by label."""
        parts = payloads.walk(self.message.get("components", []))
        return {part["label"]: part["custom_id"] for part in parts if "label" in part}

    def button(self, label: str) -> str:
        return self.buttons[label]


class Loopback:
    def __init__(
        self, guild_ids: Iterable[int] = (Person.guild_id,), calls_kept: int | None = None
    ) -> None:
        self.gateway = Gateway(guild_ids)
        self.rest = Rest(self.gateway, calls_kept)
        self.port = 0
        self._socket: socket.socket | None = None
        self.deadline: float = DEADLINE_SECONDS

    def hold_a_port(self) -> socket.socket:
        """Take the port to serve on. Until then it refuses connections, and nobody else gets it."""
        if self._socket is None:
            self._socket = socket.socket()
            self._socket.bind(("127.0.0.1", 0))
            self.port = self._socket.getsockname()[1]
        return self._socket

    @contextlib.asynccontextmanager
    async def serving(self) -> AsyncIterator["Loopback"]:
        app = web.Application(client_max_size=32 << 20)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/files/{id}", self.rest.serve_file)
        app.router.add_route("*", "/api/v10/{path:.*}", self.rest.serve)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
        await runner.setup()
        try:
            await web.SockSite(runner, self.hold_a_port(), backlog=2048).start()
            self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway"
            yield self
        finally:
            await self.gateway.drop()
            await runner.cleanup()

    @contextlib.asynccontextmanager
    async def bot(
        self, folder: Path, variables: Mapping[str, str] | None = None, script: Path = WORDBARREL
    ) -> AsyncIterator[asyncio.subprocess.Process]:
        """Start a bot with `folder` as its home, where it also appends to `bot.log`."""
        launcher = Path(__file__).with_name("launch.py")
        settings = {"WORDBARREL_HOME": str(folder), "DISCORD_TOKEN": TOKEN, **(variables or {})}
        with (folder / "bot.log").open("ab") as log:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", launcher, str(self.port), script),
                env={"PATH": os.environ["PATH"], **settings},
                cwd=folder,
                stdout=log,
                stderr=log,
            )
        try:
            yield process
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()

    async def interact(
        self, kind: int, data: Json, person: Person, clicked: Json | None = None
    ) -> Answer:
        """Raises TimeoutError if the bot misses Discord's deadline."""
        payload = payloads.interaction(kind, data, person, clicked)
        future = self.rest.waiting[payload["id"]] = asyncio.get_running_loop().create_future()
        start = time.perf_counter()
        try:
            async with asyncio.timeout(self.deadline):
                await self.gateway.dispatch("INTERACTION_CREATE", payload, person.guild_id)
                call = await future
        finally:
            self.rest.waiting.pop(payload["id"], None)
        if call.message:
            first = (
                clicked.get("interaction_metadata") if clicked and call.json["type"] == 7 else None
            )
            call.message["interaction_metadata"] = first or payloads.origin(payload)
        return Answer(call, call.at - start, payload["token"])

    async def slash(self, person: Person, name: str, /, **options: object) -> Answer:
        return await self.interact(2, payloads.command(name, options), person)

    async def user_command(self, person: Person, name: str, target: Json) -> Answer:
        """Choose a command from the Apps menu on a user."""
        data = {"id": "1", "name": name, "type": 2, "target_id": target["id"]}
        return await self.interact(
            2, data | {"resolved": {"users": {target["id"]: target}}}, person
        )

    async def autocomplete(self, person: Person, name: str, option: str, typed: str) -> Answer:
        return await self.interact(4, payloads.command(name, {option: typed}, option), person)

    async def click(self, person: Person, on: Answer, label: str) -> Answer:
        data = {"custom_id": on.button(label), "component_type": 2}
        return await self.interact(3, data, person, on.message)

    async def submit(
        self,
        person: Person,
        custom_id: str,
        text: str,
        on: Answer | None = None,
        box_id: str = "words",
    ) -> Answer:
        box = {"type": 18, "component": {"type": 4, "custom_id": box_id, "value": text}}
        return await self.interact(
            5, {"custom_id": custom_id, "components": [box]}, person, on.message if on else None
        )

    def upload(self, data: bytes) -> Json:
        """An attachment, to give as an option."""
        id_ = payloads.snowflake()
        self.rest.files[id_] = data
        url = f"http://127.0.0.1:{self.port}/files/{id_}"
        return {"id": id_, "filename": "words.txt", "size": len(data), "url": url, "proxy_url": url}
