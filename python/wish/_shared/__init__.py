"""Plumbing for every other part: errors, files, progress, and the way to the Rust core."""

# The one import from the package's root, so that the check of the layers can forbid all others.
from wish import _core as core

__all__ = ["core"]
