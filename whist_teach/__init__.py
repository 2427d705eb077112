"""Check a whist hand, and print it as an illustrated lesson."""
