"""Who rules on free text and narrates: a model, or word matching and the author's own text."""
