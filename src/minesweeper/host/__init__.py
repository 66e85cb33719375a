"""Races and tournaments over a network. Private, and it needs the `host` extra."""
