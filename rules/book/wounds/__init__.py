"""Hit points, wounds and healing."""
