"""Text in and out: files, YAML, and the ways that people spell cards."""
