"""The command line and the two games. `import wish` loads none of this."""
