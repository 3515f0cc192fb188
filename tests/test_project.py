"""The docs, the package and the layers keep up with the code."""

import argparse
import ast
import os
import re
import subprocess
import sys
from collections import Counter

import discord
import pytest

import core
from bot.client import FEATURES
from core.cli.arguments import build_parser
from tests.support import ROOT

PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]
MANUAL = "".join(
    (ROOT / "docs" / f"{name}.md").read_text("utf-8") + "\n## End\n"
    for name in ("solvers", "more-solvers", "games", "managing")
)
COMMAND_LINE = (ROOT / "docs" / "command-line.md").read_text("utf-8")
# Each may import only those before it.
LAYERS = {
    "core": [
        "version errors wording", "letters home worker", "languages", "index reading",
        "dictionaries.bundled dictionaries.meanings dictionaries.entries dictionaries.usage "
        "dictionaries.disguises dictionaries.dictionary", "engine", "pictures", "solvers",
        "settings", "store", "dictionaries", "games", "cli",
    ],
    "bot": [
        "config", "services runtime.clock runtime.logs runtime.network runtime.tasks "
        "runtime.retention",
        "interactions.limits "
        "interactions.mentions", "app", "interactions runtime", "solvers games admin", "client",
        "__main__ demo",
    ],
}  # fmt: skip
# Each feature, with its other half in `core` where it has one.
FEATURE_PACKAGES = [
    *(feature.__name__ for feature in FEATURES if feature.__name__.count(".") < 2),
    *(feature.__name__ for feature in FEATURES if feature.__name__.startswith("bot.games.")),
    *(
        feature.__name__.replace("bot", "core", 1)
        for feature in FEATURES
        if feature.__name__.startswith("bot.games.")
    ),
    *(feature.__name__ for feature in FEATURES if feature.__name__.startswith("bot.admin.")),
]


async def test_every_slash_command_and_option_is_documented(server):
    sections = dict(re.findall(r"^### /([\w -]+)\n(.*?)(?=^##)", MANUAL, re.MULTILINE | re.DOTALL))
    commands = [
        command
        for top in server.bot.tree.get_commands(type=discord.AppCommandType.chat_input)
        for command in getattr(top, "commands", [top])
    ]
    names = {command.qualified_name for command in commands}
    for name in names:
        assert name in sections, f"docs/more-solvers.md or another page needs a section ### /{name}"
    assert not set(sections) - names, "These are documented, but not in QUERIES or in the bot"
    for_all_solvers = MANUAL.partition("### ")[0]
    for command in commands:
        options = {parameter.name for parameter in command.parameters}
        text = sections[command.qualified_name] + (for_all_solvers if "common" in options else "")
        missing = {name for name in options if f"`{name}`" not in text}
        assert not missing, f"The manual has to name these under /{command.qualified_name}"


def leaves(parser):
    groups = [a for a in parser._actions if isinstance(a, argparse._SubParsersAction)]
    return (
        [leaf for child in groups[0].choices.values() for leaf in leaves(child)]
        if groups
        else [parser]
    )


def test_every_cli_command_and_flag_is_documented():
    for_all_solvers = COMMAND_LINE.partition("## Flags for every solver")[2]
    for parser in leaves(build_parser()):
        row = re.search(rf"^\| `{parser.prog}\b.*", COMMAND_LINE, re.MULTILINE)
        assert row, f"The table in docs/command-line.md needs a row for {parser.prog}"
        flags = set(parser._option_string_actions) - {"-h", "--help"}
        text = row[0] + (for_all_solvers if "--common" in flags else "")
        missing = {flag for flag in flags if f"`{flag}`" not in text}
        assert not missing, f"docs/command-line.md has to name these in the row for {parser.prog}"


def test_every_setting_is_in_the_example():
    source = "".join(
        path.read_text("utf-8") for top in ("bot", "core") for path in (ROOT / top).rglob("*.py")
    )
    read = set(re.findall(r'variables(?:\.get\(|, )"(\w+)"', source))
    assert set(re.findall(r"^(\w+)=$", (ROOT / ".env.example").read_text(), re.MULTILINE)) == read


def test_the_library_page_has_every_export_and_its_examples_run(warm_home):
    page = (ROOT / "docs" / "library.md").read_text("utf-8")
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [name for name in core.__all__ if not re.search(rf"\b{name}\b", page)] == ["__version__"]
    variables = os.environ | {"WORDBARREL_HOME": str(warm_home.data)}
    examples = re.findall(r"```python\n(.*?)```", page + readme, re.DOTALL)
    assert examples
    for example in examples:
        printed = subprocess.check_output([sys.executable, "-c", example], env=variables, text=True)
        assert printed.splitlines() == re.findall(r"  # (.*)", example)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!http)([^)"#]+)', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)\)", page.read_text("utf-8")):
        text = (page.parent / target if target else page).read_text("utf-8")
        headings = re.findall(r"^#+ /?(.*)", text.lower(), re.MULTILINE)
        assert anchor in [heading.replace(" ", "-") for heading in headings], (target, anchor)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_is_short(page):
    assert len(page.read_text("utf-8").splitlines()) <= 200


def imports_of(folder):
    for path in (ROOT / folder).rglob("*.py"):
        importer = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((importer, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((importer, f"{node.module}.{alias.name}") for alias in node.names)


def layer(module):
    top = module.partition(".")[0]
    return next(
        number
        for number, names in enumerate(LAYERS[top])
        if any(f"{module}.".startswith(f"{top}.{name}.") for name in names.split())
    )


def feature(module):
    return next(
        (name.rpartition(".")[2] for name in FEATURE_PACKAGES if module.startswith(name)), None
    )


def test_imports_go_one_way():
    for importer, imported in imports_of("core"):
        package = imported.partition(".")[0]
        assert package not in ("discord", "bot"), importer
        assert package != "PIL" or importer.startswith("core.pictures"), importer
        if package == "core" and importer != "core.__init__":
            assert layer(imported) <= layer(importer), (importer, imported)
    for importer, imported in imports_of("bot"):
        package = imported.partition(".")[0]
        assert package not in ("sqlite3", "aiosqlite", "loopback"), importer
        if package == "bot":
            assert layer(imported) <= layer(importer), (importer, imported)


def test_features_do_not_import_each_other():
    for importer, imported in [*imports_of("core"), *imports_of("bot")]:
        if feature(imported) and importer not in ("bot.client", "core.__init__"):
            assert feature(importer) == feature(imported) or importer.startswith("bot.demo"), (
                importer
            )


def test_the_bot_has_few_loose_modules():
    assert len(list((ROOT / "bot").glob("*.py"))) <= 8


def test_no_two_classes_have_one_name():
    sources = (
        path.read_text("utf-8") for top in ("bot", "core") for path in (ROOT / top).rglob("*.py")
    )
    names = Counter(re.findall(r"^class (\w+)", "\n".join(sources), re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []
