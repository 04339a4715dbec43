"""The game in a browser: `assemble` makes its one HTML file, and `serve` gives that out.

In `scripts/`, start at `main.js`. `input/` calls `actions/`, which change `state.js`, and `view/`
draws the scene that it is handed. The game itself is asked of `engine.js`.
"""
