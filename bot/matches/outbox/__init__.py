"""What becomes of a post, and of its match, when Discord takes it or refuses it."""
