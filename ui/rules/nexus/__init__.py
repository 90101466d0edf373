"""The screens of the `nexus` rule set."""
