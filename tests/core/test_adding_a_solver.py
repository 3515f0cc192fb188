"""A solver that is written as the manual says gets all that solvers share."""

from __future__ import annotations

from dataclasses import dataclass

import pytest

from bot.solvers import button_ids
from core import InputError, Words
from core.engine.query import Query
from tests.support import foreign


@dataclass(frozen=True)
class Everything(Query[Words]):
    name = command = "everything"
    summary = "Every word"

    letters: str
    most: int | None = None

    @staticmethod
    def add_flags(parser):
        parser.add_argument("letters")

    def find_answer(self, dictionary):
        return Words(dictionary, dictionary.index.everything, common=self.common)


def test_the_guards_see_its_text(english):
    assert Everything("Two words").typed_letters(english) == ["twowords", "two", "words"]


def test_it_survives_a_button(monkeypatch):
    monkeypatch.setitem(button_ids._KINDS, Everything.name, Everything)
    query = Everything("abc", most=3, common=True)
    assert button_ids.decode_query(button_ids.encode_query(query)) == query


def test_common_is_refused_outside_english():
    with pytest.raises(InputError, match="only for English"):
        Everything("ete", common=True).solve(foreign("été"))
