"""From state to HTML. These are plain functions, which also run under CPython."""
