"""What a file says, right or wrong, each value with its place in the source."""
