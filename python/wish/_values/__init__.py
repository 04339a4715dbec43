"""The values on the table: cards, rules, moves and positions."""
