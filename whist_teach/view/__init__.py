"""What a page shows, from whose seat and in which language. Everything here is already worded."""
