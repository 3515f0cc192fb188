"""Stand between the browser and SimCord's page, to add a script and to queue its actions."""

import asyncio
import contextlib
import re
from collections.abc import AsyncIterator, Mapping
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import ClientSession, web

_SCRIPT = Path(__file__).with_name("page.js")
_TAG = b'<script type="module" src="/wordbarrel.js"></script></body>'
_NOT_PASSED_ON = ("host", "origin", "content-length", "content-encoding", "transfer-encoding")
_LARGEST_UPLOAD = 26 << 20
_REVISION = re.compile(rb'"published_revision":\d+')  # In JSON, which may come with uploads.


@contextlib.asynccontextmanager
async def in_front_of(address: str, port: int | None, turn: asyncio.Lock) -> AsyncIterator[str]:
    """Serve the page at `address` with our script, and give the address to open instead.

    Each action waits for `turn`. Like SimCord's, the page is for this machine alone.
    """
    behind = urlsplit(address)

    async def serve(request: web.Request) -> web.StreamResponse:
        origin = f"http://{request.host}"
        is_local = request.url.host in ("127.0.0.1", "localhost")
        if not is_local or request.headers.get("Origin", origin) != origin:
            raise web.HTTPForbidden
        if request.path == "/wordbarrel.js":
            return web.Response(body=_SCRIPT.read_bytes(), content_type="text/javascript")
        sent = await request.read()
        if request.path != "/api/action":
            return await pass_on(request, sent)
        async with turn:
            return await pass_on(request, await brought_up_to_date(request, sent))

    async def brought_up_to_date(request: web.Request, action: bytes) -> bytes:
        """Have an action name the latest drawing of its page, as SimCord refuses any other."""
        state = f"http://{behind.netloc}/api/state"
        async with session.get(state, headers=_passed_on(request.headers)) as response:
            if not response.ok:  # The action is about to get the same answer.
                return action
            latest = (await response.json())["publishedRevision"]
        return _REVISION.sub(b'"published_revision":%d' % latest, action, count=1)

    async def pass_on(request: web.Request, sent: bytes) -> web.Response:
        async with session.request(
            request.method,
            f"http://{behind.netloc}{request.rel_url}",
            headers=_passed_on(request.headers),
            data=sent or None,
        ) as response:
            body = await response.read()
            return web.Response(
                status=response.status,
                headers=_passed_on(response.headers),
                body=body.replace(b"</body>", _TAG) if request.path == "/" else body,
            )

    app = web.Application(client_max_size=_LARGEST_UPLOAD)
    app.router.add_route("*", "/{path:.*}", serve)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
    async with ClientSession() as session:
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", port or 0).start()
            yield f"http://127.0.0.1:{runner.addresses[0][1]}/#{behind.fragment}"
        finally:
            await runner.cleanup()


def _passed_on(headers: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in headers.items() if name.lower() not in _NOT_PASSED_ON}
