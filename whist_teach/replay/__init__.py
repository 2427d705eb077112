"""A record played through the rules."""
