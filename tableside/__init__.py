"""The command line, and the tools that build and serve the site. Not a Python API."""
