"""Trains the small speaker network that the built-in Model holds."""
