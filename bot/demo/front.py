"""Serve SimCord's page with one more script, since it has no way to add one."""

import contextlib
from collections.abc import AsyncIterator
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import ClientSession, web

_SCRIPT = Path(__file__).with_name("page.js")
_TAG = b'<script type="module" src="/wordbarrel.js"></script></body>'
_NOT_PASSED_ON = ("host", "origin", "content-length", "content-encoding", "transfer-encoding")
_LARGEST_UPLOAD = 26 << 20


@contextlib.asynccontextmanager
async def in_front_of(address: str, port: int | None) -> AsyncIterator[str]:
    """Serve the page at `address` with our script, and give the address to open instead.

    Like SimCord's, it is for this machine alone.
    """
    behind = urlsplit(address)

    async def pass_on(request: web.Request) -> web.StreamResponse:
        origin = f"http://{request.host}"
        is_local = request.url.host in ("127.0.0.1", "localhost")
        if not is_local or request.headers.get("Origin", origin) != origin:
            raise web.HTTPForbidden
        if request.path == "/wordbarrel.js":
            return web.Response(body=_SCRIPT.read_bytes(), content_type="text/javascript")
        async with session.request(
            request.method,
            f"http://{behind.netloc}{request.rel_url}",
            headers={k: v for k, v in request.headers.items() if k.lower() not in _NOT_PASSED_ON},
            data=await request.read() or None,
        ) as response:
            body = await response.read()
            return web.Response(
                status=response.status,
                headers={
                    k: v for k, v in response.headers.items() if k.lower() not in _NOT_PASSED_ON
                },
                body=body.replace(b"</body>", _TAG) if request.path == "/" else body,
            )

    app = web.Application(client_max_size=_LARGEST_UPLOAD)
    app.router.add_route("*", "/{path:.*}", pass_on)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
    async with ClientSession() as session:
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", port or 0).start()
            yield f"http://127.0.0.1:{runner.addresses[0][1]}/#{behind.fragment}"
        finally:
            await runner.cleanup()
