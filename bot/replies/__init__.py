"""Answers as messages. Nothing here talks to Discord or waits for anything."""
