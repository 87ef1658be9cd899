"""The two rulebooks. Neither imports the other."""
