"""Build the bundled words and meanings: python -m scripts.build_dictionary

It needs Debian's packages scowl, wordnet-base and pocketsphinx-en-us.
"""

import sys

from core.dictionaries import bundled
from scripts.words import language_model, meanings, scowl, wordnet


def has_sources() -> bool:
    sources = (
        scowl.LISTS,
        scowl.README,
        wordnet.FOLDER,
        language_model.MODEL,
        language_model.COPYRIGHT,
    )
    return all(source.exists() for source in sources)


def build() -> dict[str, str]:
    """The text of each bundled file, by name."""
    sizes = scowl.corrected_sizes()
    return {
        bundled.WORDS_FILE: scowl.as_text(sizes),
        bundled.MEANINGS_FILE: meanings.as_text(
            meanings.choose(sizes, bundled.slurs(english=True))
        ),
        "SCOWL-COPYRIGHT": scowl.notice(),
        "SPHINX-LICENSE": language_model.notice(),
        "WORDNET-LICENSE": wordnet.notice(),
    }


def main() -> None:
    if not has_sources():
        sys.exit("The sources are missing. Run: apt install scowl wordnet-base pocketsphinx-en-us")
    for name, text in build().items():
        (bundled.DATA / name).write_text(text, "utf-8", newline="\n")
        print(f"{name}: {len(text.splitlines()):,} lines")


if __name__ == "__main__":
    main()
