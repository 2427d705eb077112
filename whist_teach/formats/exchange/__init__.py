"""PBN and LIN, the formats in which bridge programs exchange their boards."""
