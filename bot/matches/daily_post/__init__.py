"""A server's daily post: when it is due, and what it has to tell."""
