"""Many deals in one call: surveys, and the rows that `wish.arrays` is given."""
