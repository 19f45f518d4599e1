"""What a finished match counts for: places, records and ratings."""
