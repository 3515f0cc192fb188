"""Build the bundled words and meanings: python -m scripts.build_dictionary

It needs Debian's packages scowl and wordnet-base.
"""

import sys

from core.dictionaries import bundled
from scripts.words import meanings, scowl, wordnet


def has_sources() -> bool:
    return scowl.LISTS.is_dir() and scowl.README.is_file() and wordnet.FOLDER.is_dir()


def build() -> dict[str, str]:
    """The text of each bundled file, by name."""
    sizes = scowl.corrected_sizes()
    return {
        bundled.WORDS_FILE: scowl.as_text(sizes),
        bundled.MEANINGS_FILE: meanings.as_text(
            meanings.choose(sizes, bundled.slurs(english=True))
        ),
        "SCOWL-COPYRIGHT": scowl.notice(),
        "WORDNET-LICENSE": wordnet.notice(),
    }


def main() -> None:
    if not has_sources():
        sys.exit("The sources are missing. Run: apt install scowl wordnet-base")
    for name, text in build().items():
        (bundled.DATA / name).write_text(text, "utf-8", newline="\n")
        print(f"{name}: {len(text.splitlines()):,} lines")


if __name__ == "__main__":
    main()
