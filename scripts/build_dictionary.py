"""Build the bundled dictionary from Debian's `scowl` package: python -m scripts.build_dictionary"""

import argparse
import gzip
import re
import sys
from pathlib import Path

from core.dictionaries.bundled import COMMON_FILE, DATA, RARE_FILE
from core.letters import fold

LARGEST_SIZE = 80
LARGEST_COMMON_SIZE = 35
CORRECTIONS = Path(__file__).with_name("corrections.txt")


def read_scowl(folder: Path) -> tuple[set[str], set[str]]:
    """All the words, and the common ones."""
    words, common = set(), set()
    for path in folder.glob("*-words.*"):
        size = int(path.suffix[1:])
        if size > LARGEST_SIZE:
            continue
        entries = (fold(entry) for entry in path.read_text("utf-8").split() if entry.islower())
        found = {word for word in entries if re.fullmatch("[a-z]{2,}", word)}
        words |= found
        # Variant lists rank odd spellings, and Australian ones local slang, among everyday words.
        if size <= LARGEST_COMMON_SIZE and not re.search("variant|australian", path.name):
            common |= found
    return words, common


def read_corrections() -> dict[str, set[str]]:
    corrections: dict[str, set[str]] = {"remove": set(), "rare": set(), "common": set()}
    for line in CORRECTIONS.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            action, *words = line.split()
            corrections[action].update(words)
    return corrections


def build(scowl: Path, readme: Path) -> dict[str, str]:
    """The text of each bundled file, by name."""
    words, common = read_scowl(scowl)
    corrections = read_corrections()
    common = (common | corrections["common"]) - corrections["rare"] - corrections["remove"]
    rare = (words | corrections["rare"]) - common - corrections["remove"]
    about = gzip.decompress(readme.read_bytes()).decode("utf-8")
    notice = about[about.index("COPYRIGHT, SOURCES, and CREDITS:") : about.index("FUTURE PLANS:")]
    return {
        COMMON_FILE: "".join(f"{word}\n" for word in sorted(common)),
        RARE_FILE: "".join(f"{word}\n" for word in sorted(rare)),
        "SCOWL-COPYRIGHT": notice.rstrip() + "\n",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--readme", type=Path, default=Path("/usr/share/doc/scowl/README.gz"))
    options = parser.parse_args()
    if not (options.scowl.is_dir() and options.readme.is_file()):
        sys.exit("SCOWL's lists or its README are missing. Run: apt install scowl")
    for name, text in build(options.scowl, options.readme).items():
        (DATA / name).write_text(text, "utf-8", newline="\n")
        print(f"{name}: {len(text.splitlines()):,} lines")


if __name__ == "__main__":
    main()
