"""Ask a question, press the controls that follow from it, and note what is wrong on the way."""

import copy
import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import product

from core.pictures import padlock as pictures
from loopback.payloads import walk
from tests.bot.leaks import own_words, words_in
from tests.bot.simulated import MORE, file_of, message_of, parts_of, text_of
from tests.contract import broken_limits

FORM = "its form"
SPOILER = re.compile(r"\|\|.*?\|\|", re.DOTALL)
# As in "5 letters (12)", "All 98" and "12 words". "Up to 3 words" is a rule, and no count.
PROMISED_COUNT = re.compile(r"(?:\(|^All (?=[\d,]+(?![\d-]))|^(?=[\d,]+ words?$))(\d[\d,]*\d|\d)")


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

    def __init__(self, result, drawn=(), file=""):
        """`drawn` has the rows of its picture, and `file` the text of its download."""
        self.message, self._drawn, self.is_a_file = (
            message_of(result),
            " , , ".join(drawn),
            bool(file),
        )
        self.components = self.message.components
        self.parts, self.text = parts_of(result), text_of(result) + file
        self.is_public = not getattr(self.message, "ephemeral", False)  # A channel's own is public.
        self.is_refusal = len(self.parts) == 1 and not self.is_public

    @property
    def labels(self):
        """All that can be read outside its text: labels, placeholders and alternative texts."""
        inner = [one for part in self.parts for one in part.get("options", part.get("items", []))]
        keys = ("label", "placeholder", "description")
        return [one[key] for one in self.parts + inner for key in keys if one.get(key)]

    @property
    def everything(self):
        return [self.text, self._drawn, *self.labels]

    @cached_property
    def covered(self):
        return words_in(" ".join([*SPOILER.findall(self.text), self._drawn]))

    @cached_property
    def uncovered(self):
        is_veiled = any(
            item.get("spoiler") for part in self.parts for item in part.get("items", [])
        )
        drawn = "" if is_veiled else self._drawn
        return words_in(" ".join([SPOILER.sub(" ", self.text), *self.labels, drawn]))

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
    by_another: bool = False  # Whether the last step was taken by someone who didn't ask.

    def after(self, label, **changes):
        return replace(self, steps=(*self.steps, label), **changes)

    @property
    def depth(self):
        """More… only unfolds a message, so it isn't counted."""
        return sum(step != MORE for step in self.steps[1:])


class Presser:
    """Explores replies. `faults` has a line for each thing that is wrong, with the way to it.

    Every button of a first reply is pressed. Further on, and for someone else, each kind of
    control is pressed `repeats` times at each depth, since the paths are too many to try them all.
    """

    def __init__(self, server, chance, watcher, monkeypatch, *, depth, repeats):
        self.faults, self.presses, self.kinds_pressed = [], 0, Counter()
        self.watcher, self.forms, self._drawn = watcher, [], []
        self.left_alone = set()  # Labels.
        for name in ("draw_lock", "draw_turning_lock"):
            monkeypatch.setattr(pictures, name, self._noting_rows(getattr(pictures, name)))
        self._server, self._chance, self.depth, self._repeats = server, chance, depth, repeats

    def _noting_rows(self, draw):
        def noting(rows, *arguments, **options):
            self._drawn += [row.faces for row in rows]
            return draw(rows, *arguments, **options)

        return noting

    async def explore(self, command, options, *, is_solver, meant=()):
        """Ask a question, and press what follows. `meant` has the words that it disguises."""
        typed = " ".join(map(str, options.values()))
        question = f"/{command} " + " ".join(f"{name}:{value}" for name, value in options.items())
        run_together = [re.sub("[^a-z]", "", str(value).lower()) for value in options.values()]
        path = Path(
            command, is_solver, (question,), frozenset([*words_in(typed), *run_together, *meant])
        )
        channel, self._drawn = self._server.guild.create_text_channel("asking"), []
        result = await self._server.manager.slash(channel, command, **options)
        if seen := await self._look_at(result, path):
            await self._press_all(seen, path, self._server.manager)
        self.look_over(channel, path)

    def look_over(self, channel, path):
        """Check all that a channel shows, some of which the bot has posted or edited by itself."""
        for message in channel.history():
            self.faults += map(
                partial(_on_the_way, path), self.watcher.leaks_in(Seen(message), path)
            )

    async def fill_forms(self, texts, meant):
        """Type each text in each box of each form that has been met, with a word in the others."""
        for seen, control, path, person in list(self.forms):
            form = await self._use(seen, control, person)
            for box, text in product(_boxes_of(form) if form.modal else (), texts):
                if (form := await self._use(seen, control, person)).modal:
                    typed = dict.fromkeys(_boxes_of(form), "stone") | {box: text}
                    filled = path.after(f"{box}:{text}", typed=path.typed | meant)
                    await self._look_at(await person.submit_modal(form, typed), filled)

    async def _press_all(self, seen, path, person):
        if path.depth >= self.depth:
            return
        choices = [one for menu in seen.menus for one in self._some_of(menu)]
        controls = [one for one in seen.buttons + choices if one.label not in self.left_alone]
        for control in self._chance.sample(controls, len(controls)):
            everyone = [person, self._server.other] if seen.is_public else [person]
            for presser in dict.fromkeys(everyone):
                if self._is_worth_pressing(control, path, is_asker=presser is person):
                    await self._press(
                        seen,
                        control,
                        path.after(control.label, by_another=presser is not self._server.manager),
                        presser,
                    )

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
            self.forms.append((seen, control, path, person))
            typed = {box: "stone" for box, is_required in _boxes_of(result).items() if is_required}
            result = await person.submit_modal(result, typed)
            path = path.after(FORM, is_solver=False)  # A form belongs to a game.
        if not (after := await self._look_at(result, path)):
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

    async def _look_at(self, result, path):
        """Check what answered a command or a control, and give it if it is a message."""
        for error in self._server.take_errors():
            self._note(path, f"logs an error: {error.getMessage()}")
        if not result.acknowledged:
            self._note(path, "isn't answered")
        if not message_of(result):
            return None
        has_a_file = any("file" in part for part in parts_of(result))
        seen = Seen(result, self._drawn, await file_of(result) if has_a_file else "")
        self._drawn = []
        for limit in broken_limits({"components": seen.components, "flags": 1 << 15}):
            self._note(path, f"breaks the limit of {limit}")
        if re.search(r"(?<!\S)\(?--[a-z]", seen.text):
            self._note(path, "names a flag of the command line")
        for leak in self.watcher.leaks_in(seen, path):
            self._note(path, leak)
        return seen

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
        self.faults.append(_on_the_way(path, fault))


def _on_the_way(path, fault):
    return f"{' → '.join(path.steps)}: {fault}"


def _boxes_of(form):
    """Whether each of a form's boxes is required, by its id."""
    parts = (part.get("component", part) for part in walk(form.modal["components"]))
    return {part["custom_id"]: part.get("required") for part in parts if "custom_id" in part}


async def hide_a_word_of(server, command, options, english, chance):
    """Hide one word of a question's answer, which is told by its being behind a spoiler."""
    settings = await server.bot.app.services.settings(server.guild.id)
    await server.manage("settings", answers="spoiler", unhide=" ".join(settings.hidden_words))
    covered = Seen(await server.ask(command, **options)).covered - own_words()
    answer = sorted(filter(english.find, covered - words_in(str(options.values()))))
    hidden = chance.sample(answer, min(len(answer), 1))
    await server.manage("settings", answers=settings.answers, hide=" ".join(hidden))
    return set(hidden)
