"""Words to suggest for the padlock's gate, as someone types."""

from collections.abc import Iterator
from itertools import islice

from core.dictionaries.dictionary import Dictionary
from core.engine.families import visible_families
from core.engine.shifts import has_twins_to_offer
from core.index import bits
from core.letters import MAX_LETTERS
from core.solvers.lock_words import LockWords

_LOCK_WORDS_TRIED = 60


def suggest(
    dictionary: Dictionary, typed: str, lock: str | None = None, limit: int = 25
) -> list[str]:
    """Find words that begin with `typed` and have a twin to show: everyday and long ones first."""
    alphabet = dictionary.alphabet
    prefix = "".join(alphabet.fold(typed[:MAX_LETTERS]).split())
    if not alphabet.spells(prefix):
        return []
    if not lock:
        return list(islice(_twinned(dictionary, alphabet.encode(prefix), limit), limit))
    spelled = LockWords(lock, pattern=f"{prefix}*").solve(dictionary)
    words = (match.word for match in spelled.page(0, _LOCK_WORDS_TRIED))
    return [word for word in words if has_twins_to_offer(word, spelled.lock, dictionary)][:limit]


def _twinned(dictionary: Dictionary, prefix: bytes, limit: int) -> Iterator[str]:
    word_sets = [
        (run.group, words)
        for run in visible_families(dictionary)
        if run.group.length >= len(prefix)
        and (words := run.group.starting_with(prefix, run.to_suggest))
    ]
    for everyday in (True, False):
        for group, words in word_sets:
            common = words & group.flags.common
            if part := common if everyday else words ^ common:
                yield from map(group.spelling_at, bits.slots(part, group.size, limit=limit))
