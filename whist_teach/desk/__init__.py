"""The annotation desk: a page on the teacher's own machine that edits hand files."""
