"""Hex maps in the Text Mapper format, and the way across them."""
