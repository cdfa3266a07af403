"""Overland travel: the ground, the pace, the heat, and what they do to those who march."""
