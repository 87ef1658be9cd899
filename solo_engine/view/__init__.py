"""What a player is shown, as data: a Page made from a turn's events, and a Board made from the state."""
