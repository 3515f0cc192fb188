"""The process: connecting, health, logs, command sync and housekeeping."""
