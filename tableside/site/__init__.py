"""The build: from the sources and the pinned runtime to a static site."""
