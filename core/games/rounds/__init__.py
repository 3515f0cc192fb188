"""Timed rounds of Make-A-Word, and their scores."""
