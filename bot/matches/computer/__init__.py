"""The worker process in which the computer thinks."""
