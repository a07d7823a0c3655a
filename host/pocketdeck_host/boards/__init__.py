"""Board files: reading them, checking them, and what the firmware and the docs make of them."""
