"""Commands, panels and posts: the only part that speaks to Discord."""
