"""Measure how often /anagram opens on a real crossword's answer, given its letters in order.

The answers are in a file, one to a line. Without it the benchmark is skipped.
"""

import argparse
import asyncio
import sys
from pathlib import Path

from benchmarks.report import Targets
from core import Anagram, Dictionary, open_dictionary


def measure(answers: list[list[str]], english: Dictionary) -> Targets:
    first = first_with_lengths = listed = in_order = 0
    for answer in answers:
        letters = "".join(sorted("".join(answer)))
        lengths = ",".join(str(len(word)) for word in answer)
        phrases = [list(phrase.words) for phrase in Anagram(letters).solve(english)]
        same_words = [words for words in phrases if sorted(words) == sorted(answer)]
        first += bool(same_words) and same_words[0] == phrases[0]
        listed += bool(same_words)
        in_order += answer in same_words
        best = Anagram(letters, lengths=lengths).solve(english).page(0, 1)
        first_with_lengths += bool(best) and sorted(best[0].words) == sorted(answer)
    targets = Targets()
    targets.at_least("% with the answer first", 100 * first / len(answers), 50)
    targets.at_least("% first with lengths", 100 * first_with_lengths / len(answers), 75)
    targets.at_least(
        f"% in the right order, of {listed} listed", 100 * in_order / max(listed, 1), 80
    )
    return targets


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "answers", type=Path, nargs="?", default="../shared/data/cryptic-anagrams.txt"
    )
    path = parser.parse_args().answers
    if not path.exists():
        print(f"       /anagram's ranking isn't measured: there is no {path}")
        return
    answers = [line.split() for line in path.read_text().splitlines() if line.strip()]
    sys.exit(bool(measure(answers, asyncio.run(open_dictionary("english"))).missed))


if __name__ == "__main__":
    main()
