"""The state of a table, the actions that change it, and its stored and link formats."""
