"""The game itself, pure and immutable. It knows nothing of files, languages or solvers."""
