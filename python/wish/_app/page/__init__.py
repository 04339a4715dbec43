"""The game in a browser: `assemble` makes its one HTML file, and `serve` gives that out.

The script starts in `main.js`. An action changes `state.js`, and `render.js` shows it. Every rule
is asked of `engine.js`, and every word comes from the catalogues.
"""
