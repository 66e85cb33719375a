"""The rules of the game. Private: import from `minesweeper`."""
