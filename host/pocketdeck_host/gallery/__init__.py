"""Pictures of the product: a tour of every screen, contact sheets, and the animation."""
