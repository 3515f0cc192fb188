"""Build the bundled words and meanings: python -m scripts.build_dictionary

It needs Debian's packages scowl, wordnet-base and pocketsphinx-en-us.
"""

import sys

from core.dictionaries import bundled
from scripts.words import entries, language_model, meanings, scowl, usage, wordnet


def has_sources() -> bool:
    sources = (
        scowl.LISTS,
        scowl.README,
        wordnet.FOLDER,
        language_model.MODEL,
        language_model.COPYRIGHT,
    )
    return all(source.exists() for source in sources)


def build() -> dict[str, bytes]:
    """Make the contents of each bundled file, by name."""
    sizes, slurs = scowl.corrected_sizes(), bundled.slurs(english=True)
    names_and_phrases = entries.collect(sizes, slurs)
    usage_of_words, pairs = usage.pack(sizes)
    texts = {
        bundled.WORDS_FILE: scowl.as_text(sizes),
        bundled.MEANINGS_FILE: meanings.as_text(meanings.choose(sizes, slurs)),
        bundled.ENTRIES_FILE: entries.as_text(names_and_phrases, sizes),
        bundled.ENTRY_MEANINGS_FILE: meanings.as_text(entries.senses_by_letters(names_and_phrases)),
        bundled.USAGE_FILE: usage_of_words,
        "SCOWL-COPYRIGHT": scowl.notice(),
        "SPHINX-LICENSE": language_model.notice(),
        "WORDNET-LICENSE": wordnet.notice(),
    }
    return {name: text.encode() for name, text in texts.items()} | {bundled.PAIRS_FILE: pairs}


def main() -> None:
    if not has_sources():
        sys.exit("The sources are missing. Run: apt install scowl wordnet-base pocketsphinx-en-us")
    for name, contents in build().items():
        (bundled.DATA / name).write_bytes(contents)
        print(f"{name}: {len(contents):,} bytes")


if __name__ == "__main__":
    main()
