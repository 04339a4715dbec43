"""Text and pictures out. They take the core's cards and counts, so `Position` can call them."""
