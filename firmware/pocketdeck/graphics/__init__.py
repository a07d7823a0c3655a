"""A retained scene of boxes, sprites and text, sent to the panel in strips."""
