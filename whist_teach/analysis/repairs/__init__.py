"""Finds the slip of the pen behind a fault, and the edit that mends it."""
