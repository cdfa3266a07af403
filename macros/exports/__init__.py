"""The book for other tools, following the campaign."""
