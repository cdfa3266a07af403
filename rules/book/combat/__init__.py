"""Fighting. Its procedures take numbers, dice and lines, never a character, and each does one step of a fight."""
