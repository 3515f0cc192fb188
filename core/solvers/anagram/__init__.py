"""The words and phrases that use all of some letters, best first."""
