"""Coins: the smallest game that can be played. Toss a coin or three, and one head wins."""
