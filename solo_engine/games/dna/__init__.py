"""D.N.A., by Neil Reed: its rules, and all that joins them to the story and the player."""
