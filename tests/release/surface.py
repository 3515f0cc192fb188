"""What the product offers, as plain data that can be held against a release's record."""

import inspect
import re

import core
from core.solvers import QUERIES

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


def attributes_of(thing):
    inherited = {*dir(Exception), *dir(tuple)}
    return [name for name in dir(thing) if not name.startswith("_") and name not in inherited]


def library_names():
    names = {}
    for name in core.__all__:
        thing = getattr(core, name)
        names[name] = {}
        if callable(thing) and not (isinstance(thing, type) and issubclass(thing, Exception)):
            parameters = inspect.signature(thing).parameters.values()
            by_place = [one.name for one in parameters if one.kind is not one.KEYWORD_ONLY]
            names[name] = {
                "arguments": [one.name for one in parameters],
                "places": {argument: place for place, argument in enumerate(by_place)},
                "must_give": " ".join(one.name for one in parameters if one.default is one.empty),
                "attributes": attributes_of(thing) if isinstance(thing, type) else [],
            }
    return names


def library_objects(english):
    """The attributes of what the library gives back."""
    queries = [
        core.Padlock("fizzy"), core.Twins(), core.MakeAWord("tea"), core.OneHand("left"),
        core.Word("cheer"), core.LockWords("wordlock-4"), core.LockStrength(4),
        core.LockDesign(2, letters=2), core.Anagram("dormitory"), core.Find("c?t"),
    ]  # fmt: skip
    answers = {type(query).__name__: query.solve(english) for query in queries}
    others = {
        "Dictionary": english,
        "a group of twins": answers["Twins"].page(0, 1)[0],
        "a phrase": answers["Anagram"].page(0, 1)[0],
        "a near twin": core.Padlock("secret").solve(english).near[0],
    }
    return {name: attributes_of(thing) for name, thing in (answers | others).items()}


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
