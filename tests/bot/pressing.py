"""Ask a question, press the controls that follow from it, and note what is wrong on the way."""

import ast
import copy
import functools
import re
from collections import Counter
from dataclasses import dataclass, replace

from loopback.payloads import walk
from tests.bot.simulated import MORE, file_of, message_of, parts_of, text_of
from tests.contract import broken_limits
from tests.support import ROOT

FORM = "its form"
SPOILER = re.compile(r"\|\|.*?\|\|", re.DOTALL)
# As in "5 letters (12)", "All 98" and "12 words". "Up to 3 words" is a rule, and no count.
PROMISED_COUNT = re.compile(r"(?:\(|^All (?=[\d,]+(?![\d-]))|^(?=[\d,]+ words?$))(\d[\d,]*\d|\d)")


def words_in(text):
    return set(re.findall("[a-z]{3,}", text.lower()))


@functools.cache
def own_words():
    """The words of the bot's own sentences and labels, which give no answer away."""

    def wording_in(node):
        is_a_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_an_example = isinstance(node, ast.Call) and ast.unparse(node.func) == "Help"
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif not (is_a_docstring or is_an_example):
            for child in ast.iter_child_nodes(node):
                yield from wording_in(child)

    paths = [*(ROOT / "bot").rglob("*.py"), *(ROOT / "core").rglob("*.py")]
    trees = (ast.parse(path.read_text("utf-8")) for path in paths if "demo" not in path.parts)
    words = words_in(" ".join(text for tree in trees for text in wording_in(tree)))
    return words | {f"{word}s" for word in words}


@dataclass(frozen=True)
class Control:
    """A button, or one choice of a menu."""

    label: str
    custom_id: str
    value: str | None = None
    is_current: bool = False
    menu: str = ""  # Its placeholder.


class Seen:
    """A message as it was at one moment."""

    def __init__(self, result):
        self.message = message_of(result)
        self.components = self.message.components
        self.parts, self.text = parts_of(result), text_of(result)
        self.is_public = not self.message.ephemeral
        self.is_refusal = len(self.parts) == 1 and not self.is_public

    @property
    def labels(self):
        """All that can be read outside its text: labels, placeholders and alternative texts."""
        inner = [one for part in self.parts for one in part.get("options", part.get("items", []))]
        keys = ("label", "placeholder", "description")
        return [one[key] for one in self.parts + inner for key in keys if one.get(key)]

    @property
    def covered(self):
        return words_in(" ".join(SPOILER.findall(self.text)))

    @property
    def uncovered(self):
        return words_in(" ".join([SPOILER.sub(" ", self.text), *self.labels]))

    @property
    def buttons(self):
        pressable = (part for part in self.parts if "label" in part and "custom_id" in part)
        return [Control(one["label"], one["custom_id"]) for one in pressable if not one["disabled"]]

    @property
    def menus(self):
        return [
            [
                Control(
                    one["label"],
                    part["custom_id"],
                    one["value"],
                    one.get("default", False),
                    part["placeholder"],
                )
                for one in part["options"]
            ]
            for part in self.parts
            if "options" in part
        ]


@dataclass(frozen=True)
class Path:
    """How a message was reached."""

    command: str
    is_solver: bool
    steps: tuple[str, ...]  # The question, then each label.
    typed: frozenset[str]
    covered: frozenset[str] = frozenset()  # Behind a spoiler on the way here.

    def after(self, seen, label):
        return replace(self, steps=(*self.steps, label), covered=self.covered | seen.covered)

    @property
    def depth(self):
        """More… only unfolds a message, so it isn't counted."""
        return sum(step != MORE for step in self.steps[1:])


class Presser:
    """Explores replies. `faults` has a line for each thing that is wrong, with the way to it.

    Every button of a first reply is pressed. Further on, and for someone else, each kind of
    control is pressed `repeats` times at each depth, since the paths are too many to try them all.
    """

    def __init__(self, server, chance, *, depth, repeats):
        self.faults, self.presses, self.kinds_pressed = [], 0, Counter()
        self.hidden, self.is_held_back = set(), lambda word: False
        self._server, self._chance, self._depth, self._repeats = server, chance, depth, repeats

    async def explore(self, command, options, *, is_solver):
        typed = " ".join(map(str, options.values()))
        question = f"/{command} " + " ".join(f"{name}:{value}" for name, value in options.items())
        run_together = [re.sub("[^a-z]", "", str(value).lower()) for value in options.values()]
        path = Path(command, is_solver, (question,), frozenset([*words_in(typed), *run_together]))
        channel = self._server.guild.create_text_channel("asking")
        result = await self._server.manager.slash(channel, command, **options)
        if seen := self._look_at(result, path):
            await self._press_all(seen, path, self._server.manager)

    async def _press_all(self, seen, path, person):
        if path.depth >= self._depth:
            return
        choices = [one for menu in seen.menus for one in self._some_of(menu)]
        controls = seen.buttons + choices
        for control in self._chance.sample(controls, len(controls)):
            everyone = [person, self._server.other] if seen.is_public else [person]
            for presser in dict.fromkeys(everyone):
                if self._is_worth_pressing(control, path, is_asker=presser is person):
                    await self._press(seen, control, path.after(seen, control.label), presser)

    def _some_of(self, menu):
        return self._chance.sample(menu, min(len(menu), 2))

    def _is_worth_pressing(self, control, path, *, is_asker):
        if control.value is None:
            name = re.sub(r"[\d,]+|[A-Z]{2,}", "", control.label)  # Without a count or a word.
        else:
            name = control.menu
        kind = (path.command, name, path.depth if is_asker else "someone else")
        self.kinds_pressed[kind] += 1
        return (is_asker and not path.depth) or self.kinds_pressed[kind] <= self._repeats

    async def _press(self, seen, control, path, person):
        result = await self._use(seen, control, person)
        if result.modal:
            boxes = (part.get("component", part) for part in walk(result.modal["components"]))
            typed = {box["custom_id"]: "stone" for box in boxes if box.get("required")}
            result, path = await person.submit_modal(result, typed), path.after(seen, FORM)
        if not (after := self._look_at(result, path)):
            return
        if not control.is_current and path.steps[-1] != FORM:  # What was typed may be at fault.
            if (after.text, after.labels) == (seen.text, seen.labels):
                self._note(path, "changes nothing")
            if path.is_solver and after.is_refusal:
                self._note(path, f"leads to a refusal: {after.text}")
        if promise := PROMISED_COUNT.search(control.label):
            await self._check_count(promise[1], after, path, person)
        await self._press_all(after, path, person)

    async def _use(self, seen, control, person):
        """Use a control of a message as it was when it was seen, though it may have changed."""
        self.presses += 1
        message = seen.message
        stored = self._server.env.backend.get_message(message.channel_id, message.id)
        stored.components = copy.deepcopy(seen.components)
        if control.value is None:
            return await person.click(message, custom_id=control.custom_id)
        return await person.select(message, [control.value], custom_id=control.custom_id)

    def _look_at(self, result, path):
        """Check what answered a command or a control, and give it if it is a message."""
        for error in self._server.take_errors():
            self._note(path, f"logs an error: {error.getMessage()}")
        if not result.acknowledged:
            self._note(path, "isn't answered")
        if not message_of(result):
            return None
        seen = Seen(result)
        for limit in broken_limits({"components": seen.components, "flags": 1 << 15}):
            self._note(path, f"breaks the limit of {limit}")
        if re.search(r"(?<!\S)\(?--[a-z]", seen.text):
            self._note(path, "names a flag of the command line")
        if path.is_solver:
            self._check_for_leaks(seen, path)
        return seen

    def _check_for_leaks(self, seen, path):
        shown = (seen.covered | seen.uncovered) - own_words()
        not_typed = shown - path.typed
        leaks = {
            "hidden": (shown if seen.is_public else not_typed) & self.hidden,
            "held back": set(filter(self.is_held_back, not_typed)),
            "behind a spoiler": not_typed & seen.uncovered & (path.covered | seen.covered)
            if seen.is_public
            else set(),
        }
        for why, words in leaks.items():
            if words:
                self._note(path, f"shows what is {why}: {' '.join(sorted(words))}")

    async def _check_count(self, count, seen, path, person):
        """The reply has to state the count, and its download has to have so many lines."""
        if not re.search(rf"(?<![\d,]){count}(?!,?\d)", seen.text):
            self._note(path, f"doesn't come to {count}")
        for label in (MORE, "Download"):
            for button in [button for button in seen.buttons if button.label == label]:
                seen = Seen(result := await self._use(seen, button, person))
        if any("file" in part for part in seen.parts):
            lines = len((await file_of(result)).splitlines())
            if f"{lines:,}" != count:
                self._note(path, f"promises {count}, but its download has {lines:,}")

    def _note(self, path, fault):
        self.faults.append(f"{' → '.join(path.steps)}: {fault}")
