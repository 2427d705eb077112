"""A second pair of eyes: what a player could know, the maxims, and best play."""
