"""The screens of the `tasks` rule set."""
