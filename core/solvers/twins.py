"""Every group of words that show on a padlock at the same time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from core.dictionaries.dictionary import Dictionary
from core.index import bits
from core.index.shard import Shard
from core.letters import MAX_LETTERS, MIN_LETTERS
from core.solvers.locks import LockWords
from core.solvers.padlock import Padlock, Twin
from core.solvers.query import Query, check_range

_LOCK_WORDS_TRIED = 100


class Group(NamedTuple):
    length: int
    twins: tuple[Twin, ...]  # Alphabetical; shifts count from the first.

    @property
    def words(self) -> list[str]:
        return [twin.word for twin in self.twins]


def _group_of(shard: Shard, slot: int, letters: int, among: int) -> int:
    """The word at `slot` and its twins, as far as they are in `among`."""
    codes, group = shard.codes_at(slot), 0
    among &= shard.flags.twinned
    for shift in range(letters):
        if candidates := among & shard.at[0][(codes[0] + shift) % letters]:
            group |= shard.starting_with([(code + shift) % letters for code in codes], candidates)
    return group


class TwinGroups:
    """`total` counts the groups; `hidden` counts the words left out of them."""

    def __init__(self, dictionary: Dictionary, shards: Iterable[Shard], *, common: bool) -> None:
        self.dictionary = dictionary
        self.hidden = 0
        self._common = common
        self._leaders = [(shard, self._visible_leaders(shard)) for shard in shards]
        self.lengths = {shard.length: run.bit_count() for shard, run in self._leaders if run}
        self.total = sum(self.lengths.values())

    def __iter__(self) -> Iterator[Group]:
        for shard, leaders in self._leaders:
            for slot in bits.slots(leaders, shard.size):
                yield self._spell(shard, slot)

    def page(self, start: int = 0, count: int = 50) -> list[Group]:
        groups: list[Group] = []
        for shard, leaders in self._leaders:
            size = self.lengths.get(shard.length, 0)
            if start < size and len(groups) < count:
                slots = bits.slots(leaders, shard.size, start, count - len(groups))
                groups += [self._spell(shard, slot) for slot in slots]
            start = max(start - size, 0)
        return groups

    def _visible_leaders(self, shard: Shard) -> int:
        """The index's leaders, mended for the few groups that have a hidden word."""
        flags, hidden = shard.flags, self.dictionary.hidden[shard.length]
        leaders = flags.common_leaders if self._common else flags.leaders
        pool = flags.common if self._common else shard.everything
        pending = hidden & flags.twinned & pool
        while pending:
            slot = shard.size - pending.bit_length()
            group = _group_of(shard, slot, len(self.dictionary.alphabet), pool)
            pending &= ~group
            if leaders & group:
                self.hidden += (group & hidden).bit_count()
                leaders &= ~group
                left = bits.slots(group & ~hidden, shard.size, limit=group.bit_count())
                if len(set(map(shard.codes_at, left))) > 1:
                    leaders |= shard.bit(left[0])
        return leaders

    def _spell(self, shard: Shard, leader: int) -> Group:
        letters, first = len(self.dictionary.alphabet), shard.codes_at(leader)[0]
        group = _group_of(
            shard, leader, letters, self.dictionary.visible(shard, common=self._common)
        )
        twins = (
            Twin(
                shard.spelling_at(slot),
                shard.codes_at(slot)[0] - first,
                bool(shard.flags.common & shard.bit(slot)),
            )
            for slot in bits.slots(group, shard.size, limit=group.bit_count())
        )
        return Group(shard.length, tuple(twins))


@dataclass(frozen=True)
class Twins(Query[TwinGroups]):
    length: int | None = None

    def solve(self, dictionary: Dictionary) -> TwinGroups:
        self._check_common(dictionary)
        if self.length is not None:
            check_range(self.length, MIN_LETTERS, MAX_LETTERS, "length")
        shards = dictionary.index.shards.values()
        chosen = (shard for shard in shards if self.length in (None, shard.length))
        return TwinGroups(dictionary, chosen, common=self.common)


def suggest(
    dictionary: Dictionary, typed: str, lock: str | None = None, limit: int = 25
) -> list[tuple[str, list[str]]]:
    """Words that begin with `typed` and have twins, each with its twins: common and long first."""
    prefix = "".join(dictionary.alphabet.fold(typed[:MAX_LETTERS]).split())
    if not dictionary.alphabet.spells(prefix):
        return []
    found: Iterator[tuple[str, list[str]]]
    if lock:
        words = LockWords(lock, pattern=f"{prefix}*").solve(dictionary).page(0, _LOCK_WORDS_TRIED)
        answers = ((word, Padlock(word, lock=lock).solve(dictionary)) for word, *_ in words)
        found = ((word, [twin.word for twin in answer.twins]) for word, answer in answers)
    else:
        found = _twinned_words(dictionary, dictionary.alphabet.encode(prefix), limit)
    return list(islice(((word, twins) for word, twins in found if twins), limit))


def _twinned_words(
    dictionary: Dictionary, prefix: bytes, limit: int
) -> Iterator[tuple[str, list[str]]]:
    shards = [shard for shard in dictionary.index.shards.values() if shard.length >= len(prefix)]
    for everyday in (True, False):
        for shard in shards:
            if not (words := shard.starting_with(prefix, shard.flags.twinned)):
                continue
            visible = dictionary.visible(shard)
            words &= visible & (shard.flags.common if everyday else ~shard.flags.common)
            for slot in bits.slots(words, shard.size, limit=limit):
                group = _group_of(shard, slot, len(dictionary.alphabet), visible)
                others = group ^ shard.starting_with(shard.codes_at(slot), group)
                slots = bits.slots(others, shard.size, limit=limit)
                yield shard.spelling_at(slot), [shard.spelling_at(other) for other in slots]
