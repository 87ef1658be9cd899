"""A game being played: the order of one turn, the menu, and changes to what was told."""
