"""Games in folders of their own: see docs/your-own-game.md."""
