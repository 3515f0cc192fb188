"""Run an unchanged bot against the loopback Discord: python launch.py PORT SCRIPT"""

import runpy
import sys
from typing import Any

import aiohttp
import discord
import yarl


def redirect(port: int) -> None:
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


def confine(port: int) -> None:
    """Make a connection to anywhere else an error, before any look-up: a test must not get out."""
    connect = aiohttp.BaseConnector.connect

    def only_loopback(self: aiohttp.BaseConnector, request: Any, *args: Any, **named: Any) -> Any:  # noqa: ANN401
        if (request.url.host, request.url.port) != ("127.0.0.1", port):
            raise PermissionError(f"Only the loopback may be reached, not {request.url.host}")
        return connect(self, request, *args, **named)

    aiohttp.BaseConnector.connect = only_loopback  # type: ignore[method-assign, assignment]


if __name__ == "__main__":
    _, port, *sys.argv = sys.argv
    redirect(int(port))
    confine(int(port))
    runpy.run_path(sys.argv[0], run_name="__main__")
