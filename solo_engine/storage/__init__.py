"""Everything on disk: scenarios, heroes, saves and settings."""
