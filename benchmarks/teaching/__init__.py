"""Teaching the game what sort of line a player has typed, and which bundled choice it may be."""
