"""Settings and data: a person's, a server's and the owner's."""
