"""How Malasavia teaches itself: lessons, goals, and the reasons for points."""
