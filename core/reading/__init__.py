"""The one reader of word lists: bytes to text, text to entries, entries to words."""
