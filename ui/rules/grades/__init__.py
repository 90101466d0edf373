"""The screens of the `grades` rule set."""
