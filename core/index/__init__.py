"""The bitset index of a word list, and its SQLite cache."""
