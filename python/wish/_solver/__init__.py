"""What can come of one position, and how winnable ones are made."""
