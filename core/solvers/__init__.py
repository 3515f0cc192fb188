"""The puzzles. Each is a frozen query whose `solve` checks what was typed and gives an answer."""
