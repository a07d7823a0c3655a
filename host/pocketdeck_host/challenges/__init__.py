"""How the numbered challenges were chosen."""
