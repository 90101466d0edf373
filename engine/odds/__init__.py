"""Exact odds. Import from the modules: the start-up pays for every import."""
