"""Dunes & Doomgiants, by Walrus Warwagon: its rules, and all that joins them to the story and the player."""
