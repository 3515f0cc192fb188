"""A small Discord on 127.0.0.1, for tests and benchmarks of the real bot process.

It records what the bot sends, and the tests check that against Discord's description of its API.
"""
