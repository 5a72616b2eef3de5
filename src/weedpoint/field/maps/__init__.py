"""Weed, as-applied and prescription maps, from logs and geotagged photos."""
