"""What the product offers, as plain data that can be held against a release's record."""

import inspect
import re

import core
from core.solvers import QUERIES
from tests.support import ROOT

CLI_COMMANDS = [
    *(query.command for query in QUERIES),
    "dictionary add", "dictionary list", "dictionary remove", "backup",
]  # fmt: skip


def slash_commands(tree):
    def described(declared):
        kept = ("type", "required", "autocomplete", "contexts", "integration_types")
        options = declared.get("options", [])
        return {key: declared[key] for key in kept if declared.get(key)} | {
            "choices": [choice["value"] for choice in declared.get("choices", [])],
            "options": {option["name"]: described(option) for option in options},
            "must_give": " ".join(option["name"] for option in options if option.get("required")),
            "permissions": declared.get("default_member_permissions"),
        }

    return {command.name: described(command.to_dict(tree)) for command in tree.get_commands()}


def flags_in(help_text):
    """Each flag, and each value that one can be given."""
    choices = ",".join(re.findall(r"\{([\w,-]+)\}", help_text)).split(",")
    return sorted({*re.findall(r"--[a-z-]+", help_text), *filter(None, choices)})


def fields_of(value):
    """JSON, with the name of its type in place of each value."""
    if isinstance(value, dict):
        return {key: fields_of(item) for key, item in value.items() if not key.isdecimal()}
    if isinstance(value, list):
        return {"each": fields_of(value[0])} if value else {}
    return type(value).__name__


def library(english):
    """Each exported name, with what the user docs show of it.

    That is the attributes that its docstring names, in backticks or in its example, and those that
    the library's page names. A function's or a query's arguments count too.
    """
    samples = {type(thing): thing for thing in _samples(english)}
    page = (ROOT / "docs" / "library.md").read_text("utf-8")
    names = {}
    for name in set(core.__all__) - {"__version__"}:
        thing = getattr(core, name)
        names[name] = {}
        if inspect.isclass(thing):
            shown = set(re.findall(r"[`.](\w+)", thing.__doc__ + page)) - set(
                dir(Exception) + dir(tuple)
            )
            attributes = {*dir(samples.get(thing, thing)), *inspect.get_annotations(thing)}
            names[name]["attributes"] = sorted(shown & attributes)
        if inspect.isfunction(thing) or thing in (*QUERIES, core.Home, core.LockPuzzle):
            names[name] |= _arguments_of(thing)
    return dict(sorted(names.items()))


def _arguments_of(thing):
    parameters = [
        one
        for one in inspect.signature(thing).parameters.values()
        if one.kind is not one.VAR_KEYWORD  # No caller can use that one's name.
    ]
    by_place = [one.name for one in parameters if one.kind is not one.KEYWORD_ONLY]
    return {
        "arguments": [one.name for one in parameters],
        "places": {argument: place for place, argument in enumerate(by_place)},
        "must_give": " ".join(one.name for one in parameters if one.default is one.empty),
    }


def _samples(english):
    """One of each class whose attributes are set when it is made."""
    queries = [
        core.Twins(), core.MakeAWord("tea"), core.OneHand("left"), core.LockWords("wordlock-4"),
        core.Find("c?t"),
    ]  # fmt: skip
    return [english, core.Words(english, []), *(query.solve(english) for query in queries)]


def lost(released, today, where=""):
    """What a release had that today's product lacks. Additions don't count."""
    if isinstance(released, dict):
        return [
            loss
            for key, value in released.items()
            for loss in (
                lost(value, today[key], f"{where}/{key}") if key in today else [f"{where}/{key}"]
            )
        ]
    if isinstance(released, list):
        return [f"{where}/{item}" for item in released if item not in today]
    return [] if released == today else [f"{where}: {released!r} became {today!r}"]
