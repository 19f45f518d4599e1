"""The games, one folder each. `registry` lists them; this file stays light for the worker."""
