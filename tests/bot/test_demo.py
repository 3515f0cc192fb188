import asyncio
import os
import re
import signal
import sys

import aiohttp


async def test_the_demo_prints_three_answers_and_serves_its_page(home):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot.demo"),
        env=os.environ | {"WORDBARREL_HOME": str(home.data)},
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        printed = (await asyncio.wait_for(process.stdout.readuntil(b"http://127"), 60)).decode()
        for part in ("KNEED", "internationalisations", "sweaterdresses"):
            assert part in printed
        address = "http://127" + (await process.stdout.readline()).decode().strip()
        async with aiohttp.ClientSession() as session, session.get(address) as page:
            assert re.search("<html", await page.text())
    finally:
        process.send_signal(signal.SIGINT)
        assert await process.wait() == 0
    assert not home.state.exists()
