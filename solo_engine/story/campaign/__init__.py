"""Open campaigns: a region, a trail of clues, a rival's plan and the people among them. `director` runs them."""
