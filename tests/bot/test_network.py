import asyncio
import ssl
from types import SimpleNamespace

import aiohttp

from bot.runtime import network


async def test_the_wait_starts_afresh_after_a_good_connection(monkeypatch):
    lifetimes, waits, clock = iter([0, 0, 0, 3600, 0]), [], [0]

    async def connect():
        if (lifetime := next(lifetimes, None)) is not None:
            clock[0] += lifetime
            raise ConnectionError

    async def sleep(seconds):
        waits.append(int(seconds))

    monkeypatch.setattr(network, "time", SimpleNamespace(monotonic=lambda: clock[0]))
    monkeypatch.setattr(asyncio, "sleep", sleep)
    await network.keep_trying(connect, "Lost", wait=1)
    assert waits == [1, 2, 4, 1, 2]


def test_missing_root_certificates_are_named_with_their_fix():
    error = aiohttp.ClientConnectorCertificateError(None, ssl.SSLCertVerificationError())
    assert "Install Certificates.command" in network.cause_of(error)
