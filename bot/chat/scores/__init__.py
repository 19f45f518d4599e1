"""Looking matches up: scores, statistics, leaderboards, replays and records."""
