"""Checking a scenario before anyone plays it."""
