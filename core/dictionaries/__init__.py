"""Dictionaries: the bundled one, and the catalogue that loads and keeps the others."""
