"""Learning the games: help, rules, lessons and reviews."""
