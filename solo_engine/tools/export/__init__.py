"""A game as a keepsake: Markdown, or one self-contained page."""
