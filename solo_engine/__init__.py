"""Solo Engine: a solo role-playing game for the terminal."""
