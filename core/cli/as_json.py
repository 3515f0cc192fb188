"""Answers as JSON. Every one has `total`, `hidden` and `results`."""

from core.dictionaries.dictionary import Dictionary
from core.engine.words import Words
from core.solvers.lock_design import Design
from core.solvers.locks import Strength
from core.solvers.makeaword import MadeWords
from core.solvers.onehand import TypedWords
from core.solvers.padlock import PadlockAnswer
from core.solvers.twins import TwinGroups
from core.solvers.word import WordCard, wiktionary

Fields = dict[str, object]


def as_json(answer: object, dictionary: Dictionary, limit: int) -> Fields:
    fields = _fields(answer, limit)
    return {"total": 0, "hidden": 0, "dictionary": dictionary.name, "results": []} | fields


def _fields(answer: object, limit: int) -> Fields:
    match answer:
        case Words():
            results = [
                _picked(match, "word length common score blanks pangram")
                for match in answer.page(0, limit)
            ]
            return _counted(answer, results) | _about(answer)
        case TwinGroups():
            results = [
                {"words": group.words, "shifts": [twin.shift for twin in group.twins]}
                for group in answer.page(0, limit)
            ]
            return _counted(answer, results) | {"lengths": answer.lengths}
        case PadlockAnswer():
            results = [
                twin._asdict() | {"link": wiktionary(twin.word)} for twin in answer.twins[:limit]
            ]
            return _counted(answer, results) | {"word": answer.word, "key": answer.key}
        case Strength():
            names = "barrels settings digit_settings words hidden bits word_bits"
            return {"total": answer.words} | _picked(answer, names)
        case Design():
            return {"total": answer.words} | _picked(answer, "dials words")
        case WordCard():
            return {
                "total": len(answer.spellings),
                "results": [{"word": spelling} for spelling in answer.spellings],
                "anagrams": [match.word for match in answer.anagrams[:limit]],
                "twins": [twin._asdict() for twin in answer.twins[:limit]],
            } | _picked(answer, "word known common score hand link hidden")
    raise TypeError(answer)


def _about(words: Words) -> Fields:
    if isinstance(words, MadeWords):
        return _picked(words, "lengths letters mode pangrams")
    return _picked(words, "lengths keys" if isinstance(words, TypedWords) else "lengths")


def _counted(answer: object, results: object) -> Fields:
    return _picked(answer, "total hidden") | {"results": results}


def _picked(answer: object, names: str) -> Fields:
    return {name: getattr(answer, name) for name in names.split()}
