"""The three languages: what cards and seats are called, and the translated phrases."""
