"""Run heavy work: in a child process, and only once however many ask for it.

A thread would fight the event loop for the interpreter lock, and would leave a large import's
memory in the bot's process. `multiprocessing` would re-import the caller's main script.
"""

import asyncio
import contextlib
import os
import pickle
import signal
import sys
from collections.abc import Callable, Coroutine, MutableMapping
from pathlib import Path
from typing import Any, TypeVar, cast

from core.errors import WordbarrelError

K = TypeVar("K")
T = TypeVar("T")
Progress = Callable[[str], None]

_START = "import sys; sys.path.append(sys.argv[1]); from core.worker import serve; serve()"
_SIZE_BYTES = 8
MAX_MEMORY_MB = 1536  # A list of 2.5 million words needs about 830.
MAX_SECONDS = 300  # The largest list that the reader takes needs under a minute.


def no_progress(stage: str) -> None:
    """Ignore a report of progress, for a caller who doesn't watch."""


async def run_in_subprocess(job: Callable[[Progress], T], progress: Progress = no_progress) -> T:
    """Call `job`, which must pickle, in a child process. Cancelling kills the child."""
    pipe = asyncio.subprocess.PIPE
    package_root = str(Path(__file__).parents[1])
    # -P: a folder named "core" in the working directory is not this package.
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", _START, package_root),
        stdin=pipe,
        stdout=pipe,
        stderr=asyncio.subprocess.DEVNULL,  # A library that runs out of memory prints its stack.
    )
    assert child.stdin is not None
    assert child.stdout is not None
    try:
        child.stdin.write(pickle.dumps(job))
        child.stdin.close()
        async with asyncio.timeout(MAX_SECONDS):
            while True:
                size = int.from_bytes(await child.stdout.readexactly(_SIZE_BYTES))
                kind, value = pickle.loads(await child.stdout.readexactly(size))
                if kind == "error":
                    raise value
                if kind == "result":
                    await child.wait()
                    return cast(T, value)
                progress(value)
    except TimeoutError:
        raise WordbarrelError(
            f"Work on the word list was stopped after {MAX_SECONDS // 60} minutes. Nothing was "
            "changed. Try a smaller list, or save it with one word on each line."
        ) from None
    except asyncio.IncompleteReadError:
        raise WordbarrelError(
            "Work on the word list was cut short, most likely for lack of memory: it may take "
            f"{MAX_MEMORY_MB:,} MB. Nothing was changed. Try a smaller list. A small workbook can "
            "take that much if it has a stray cell far away, so save its words as CSV."
        ) from None
    finally:
        if child.returncode is None:
            # Not child.kill(), which can reap the child behind asyncio's back.
            with contextlib.suppress(OSError):
                os.kill(child.pid, signal.SIGTERM)
            await child.communicate()


def serve() -> None:
    """The child's side: read one job, and send back its progress and its outcome."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    _spare_the_machine()

    def send(kind: str, value: object) -> None:
        message = pickle.dumps((kind, value))
        try:
            sys.stdout.buffer.write(len(message).to_bytes(_SIZE_BYTES) + message)
            sys.stdout.buffer.flush()
        except BrokenPipeError:  # The parent was killed.
            os._exit(1)

    try:
        job = pickle.load(sys.stdin.buffer)
        send("result", job(lambda stage: send("progress", stage)))
    except MemoryError:
        os._exit(1)  # The parent explains it. Saying more here could take memory too.
    except Exception as error:
        send("error", error)
    os._exit(0)  # Freeing millions of words one by one takes seconds.


def _spare_the_machine() -> None:
    """Lower this process's priority and cap its memory, where the system allows it."""
    if sys.platform == "win32":
        return
    import resource

    os.nice(10)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # Reaching the cap can abort the process.
    with contextlib.suppress(ValueError, OSError):  # Such as where the cap is lower already.
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_MB << 20, MAX_MEMORY_MB << 20))
    with contextlib.suppress(OSError):  # If memory runs out, Linux should kill this, not the bot.
        Path("/proc/self/oom_score_adj").write_text("1000")


async def shared(
    tasks: MutableMapping[K, asyncio.Task[T]],
    key: K,
    work: Callable[[], Coroutine[Any, Any, T]],
    *,
    remembered: type[Exception] | tuple[()] = (),
) -> T:
    """Do some work, or wait for the task in `tasks` that is doing it already.

    It goes on if a caller gives up, since others may be waiting. An error of a `remembered` kind is
    kept, and given to later callers too.
    """

    def forget(task: asyncio.Task[T]) -> None:
        if task.cancelled() or not isinstance(task.exception(), remembered):
            tasks.pop(key, None)

    if (task := tasks.get(key)) is None:
        task = tasks[key] = asyncio.create_task(work())
        task.add_done_callback(forget)
    return await asyncio.shield(task)
