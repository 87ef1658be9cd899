"""D.N.A. (Dramatic Narrative Action), by Neil Reed. ★ marks a house rule."""
