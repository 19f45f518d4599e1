"""A match under way: turns, clocks, votes, and seats that change hands."""
