"""Dunes & Doomgiants, by Walrus Warwagon. Numbers in docstrings are its sections; ★ marks a house rule."""
