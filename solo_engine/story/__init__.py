"""Scenes, obstacles and clocks, for any rule set. No I/O, no clock, no formatted text."""
