"""Run an unchanged bot against the loopback Discord: python launch.py PORT SCRIPT"""

import runpy
import socket
import sys
from typing import Any

import discord
import yarl


def redirect(port: int) -> None:
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


def confine(port: int) -> None:
    """Make any look-up, and a connection to anywhere else, an error: a test must not get out."""
    connect = socket.socket.connect

    def only_loopback(self: socket.socket, address: Any) -> None:  # noqa: ANN401
        if address != ("127.0.0.1", port):
            raise PermissionError(f"Only the loopback Discord may be reached, not {address}")
        connect(self, address)

    def no_look_up(host: str, *_: object, **__: object) -> None:
        raise PermissionError(f"Only the loopback Discord may be reached, not {host}")

    socket.socket.connect = only_loopback  # type: ignore[method-assign, assignment]
    socket.getaddrinfo = no_look_up  # type: ignore[assignment]


if __name__ == "__main__":
    _, port, *sys.argv = sys.argv
    redirect(int(port))
    confine(int(port))
    runpy.run_path(sys.argv[0], run_name="__main__")
