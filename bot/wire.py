"""The calls that an interaction's token allows.

They go to discord.py's webhook adapter, which retries a 429 or a 5xx, and not through
`Interaction.response`. That can't use a token stored before a restart, and it asks Discord for
each message back and parses it, which costs as much as solving. This is the one module that
reaches past discord.py's public API.
"""

import asyncio
import io
from typing import Any, NamedTuple

import discord
import orjson
from discord.http import Route
from discord.webhook.async_ import async_context

Json = dict[str, Any]

_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
_ORIGINAL = f"{_WEBHOOK}/messages/@original"


class Upload(NamedTuple):
    name: str
    data: bytes
    alt: str | None  # SimCord reads it from the file, and Discord from the message's attachments.


class Wire(NamedTuple):
    bot: discord.Client
    token: str

    async def respond(
        self,
        interaction_id: int,
        kind: discord.InteractionResponseType,
        data: Json | None = None,
        upload: Upload | None = None,
    ) -> None:
        body = {"type": kind.value, "data": data} if data else {"type": kind.value}
        await self._call("POST", _CALLBACK, interaction_id, body, upload)

    async def edit_original(self, message: Json, upload: Upload | None = None) -> None:
        await self._call("PATCH", _ORIGINAL, self.bot.application_id, message, upload)

    async def delete_original(self) -> None:
        await self._call("DELETE", _ORIGINAL, self.bot.application_id, None, None)

    async def follow_up(self, message: Json, upload: Upload | None = None) -> None:
        await self._call("POST", _WEBHOOK, self.bot.application_id, message, upload)

    async def _call(
        self, method: str, path: str, id_: int | None, body: Json | None, upload: Upload | None
    ) -> None:
        # Under load, a run of solving and then a run of sending suits the processor's caches.
        await asyncio.sleep(0)
        route = Route(method, path, webhook_id=id_, webhook_token=self.token)
        session = self.bot.http._HTTPClient__session  # type: ignore[attr-defined]
        if upload is None:
            await async_context.get().request(route, session, payload=body)
            return
        file = discord.File(io.BytesIO(upload.data), upload.name, description=upload.alt)
        form: list[Json] = [
            {"name": "payload_json", "value": orjson.dumps(body).decode()},
            {"name": "files[0]", "value": file.fp, "filename": file.filename},
        ]
        await async_context.get().request(route, session, multipart=form, files=[file])


async def suggest(interaction: discord.Interaction, choices: list[Json]) -> None:
    kind = discord.InteractionResponseType.autocomplete_result
    interaction.response._response_type = kind  # Or the tree would answer as well.
    await Wire(interaction.client, interaction.token).respond(
        interaction.id, kind, {"choices": choices}
    )


async def post_to_channel(bot: discord.Client, channel_id: int, message: Json) -> None:
    """For when a token has expired. This needs the Send Messages permission."""
    route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel_id)
    await bot.http.request(route, json=message)
