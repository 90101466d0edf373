"""The page: views from state to HTML, handlers from events to actions, and one browser seam."""
