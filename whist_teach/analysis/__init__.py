"""What takes thought: checking a whole file, and finding its repairs."""
