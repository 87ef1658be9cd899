"""A game being played. A front end opens one through `lobby`, and then needs only `Session`."""
