"""The game in a browser: `assemble` makes its one HTML file, `serve` gives that out,
and `site` adds what a hosted copy needs.

In `scripts/`, start at `main.js`. `input/` and `dialogs/` call `actions/`, which change `state.js`,
and `view/` draws the scene that it is handed. The game itself is asked of `engine.js`.
"""
