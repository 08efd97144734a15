"""Statistics, the daily habit, achievements and the leaderboard."""
