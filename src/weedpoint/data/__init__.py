"""Labelled photos: reading, writing, checking and rendering them."""
