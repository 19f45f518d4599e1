"""What happens to a match, from its lobby to its result. Knows no Discord."""
