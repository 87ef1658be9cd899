"""The errors that a player is told about."""


class Refused(ValueError):
    """Something cannot be done. The message is for the player: the cause, then the fix."""
