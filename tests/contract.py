"""Check requests against Discord's description of its API, and the limits that it omits."""

import json
import re
from functools import cache

from jsonschema import Draft202012Validator

from loopback.payloads import walk
from tests.support import ROOT

SPECIFICATION = ROOT.parent / "shared" / "data" / "discord-openapi.json"
_COMPONENTS_V2 = 1 << 15
_KNOWN_FLAGS = _COMPONENTS_V2 | 1 << 6
_checked = set()


def broken_limits(message, files=None):
    parts = list(walk(message.get("components") or []))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    flags = message.get("flags") or 0
    is_v2 = any(part["type"] > 8 for part in parts) and "title" not in message
    named = set(re.findall(r'attachment://([^"]+)', json.dumps(parts)))
    rules = {
        "40 components": len(parts) <= 40,
        "4,000 characters": sum(len(part.get("content", "")) for part in parts) <= 4000,
        "unique ids": len(ids) == len(set(ids)),
        "ids of 100": all(0 < len(one.encode("utf-16-le")) <= 200 for one in ids),
        "known flags": not flags & ~_KNOWN_FLAGS,
        "the V2 flag": is_v2 == bool(flags & _COMPONENTS_V2),
        "nothing beside V2": not (is_v2 and (message.get("content") or message.get("embeds"))),
        "25 choices": len(message.get("choices", [])) <= 25,
        "each file shown": files is None or named == set(files),
        "files of 10 MiB": all(len(data) <= 10 << 20 for data in (files or {}).values()),
    }
    return [rule for rule, holds in rules.items() if not holds]


def check_requests(calls):
    for call in calls:
        if isinstance(call.json, dict):
            keeps_its_files = call.route.startswith("PATCH") and "attachments" not in call.json
            files = None if keeps_its_files else call.files
            assert broken_limits(call.json.get("data") or call.json, files) == [], call.route
        if SPECIFICATION.exists():
            assert schema_errors(call.route, call.json) == [], call.route


def schema_errors(route, body):
    method, path = route.split()
    template, operation = _operation(method.lower(), f"/{path}")
    if operation is None:
        return ["no such route"]
    content = operation.get("requestBody", {}).get("content", {}).get("application/json")
    # Validating is slow, so of bodies that differ only in their text, the first stands for all.
    shape = (
        method,
        template,
        re.sub(r'"(content|custom_id)": "(\\.|[^"])+"|"id": \d+', "", json.dumps(body)),
    )
    if body is None or content is None or shape in _checked:
        return []
    validator = Draft202012Validator(
        content["schema"] | {"components": _specification()["components"]}
    )
    errors = [error.message[:300] for error in validator.iter_errors(_as_the_schema_has_it(body))]
    if not errors:
        _checked.add(shape)
    return errors


@cache
def _specification():
    return json.loads(SPECIFICATION.read_text("utf-8"))


def _operation(method, path):
    paths = _specification()["paths"]
    for template in sorted(paths, key=lambda template: template.count("{")):
        if method in paths[template] and re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", template), path):
            return template, paths[template][method]
    return None, None


def _as_the_schema_has_it(body):
    """Rewrite what discord.py sends as Discord's prose allows, but its schema doesn't."""
    body = json.loads(json.dumps(body))
    if isinstance(body, dict):
        for attachment in (body.get("data") or body).get("attachments", []):
            attachment["id"] = str(attachment["id"])
        if isinstance(body.get("description"), str):  # An application's.
            body["description"] = {"default": body["description"]}
    return body
