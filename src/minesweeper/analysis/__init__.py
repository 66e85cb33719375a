"""Figures drawn from records. Private."""
