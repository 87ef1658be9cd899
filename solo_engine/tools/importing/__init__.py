"""Turning files from other programs into a pack. A file is only data: nothing that it names is fetched or run."""
