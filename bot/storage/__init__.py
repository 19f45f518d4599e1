"""Every SQL statement, and the numbered migrations."""
