"""The daily post and the weekly round-up, in words and pictures."""
