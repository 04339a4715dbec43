"""What `wish-solitaire bench` and the project's benchmarks share: the work, and its timing."""
