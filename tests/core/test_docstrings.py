"""`help()` explains every name that `core` exports."""

import asyncio
import doctest
import inspect

import pytest

import core

EXPORTS = {name: getattr(core, name) for name in core.__all__ if name != "__version__"}
EXPLAINED_ONCE_FOR_ALL = {"common", "dictionary"}


@pytest.mark.parametrize("name", EXPORTS)
def test_its_example_runs(name, english, warm_home, monkeypatch):
    monkeypatch.setenv("WORDBARREL_HOME", str(warm_home.data))
    names = EXPORTS | {"english": english, "asyncio": asyncio}
    example = doctest.DocTestParser().get_doctest(EXPORTS[name].__doc__, names, name, None, 0)
    report = []
    results = doctest.DocTestRunner().run(example, out=report.append)
    assert results.attempted
    assert not results.failed, "".join(report)


@pytest.mark.parametrize("name", EXPORTS)
def test_it_names_each_of_its_options_and_fields(name):
    thing = EXPORTS[name]
    parts = set(inspect.get_annotations(thing)) - {"return", "source"} - EXPLAINED_ONCE_FOR_ALL
    parts = {part for part in parts if not part.startswith("_")}
    if thing is core.Query:  # Its others are for whoever writes a solver.
        parts = {"common"}
    parts = set(parts) - {"held_back"}  # Only the bot's games hold words back.
    assert {part for part in parts if f"`{part}`" not in thing.__doc__} == set()
