"""Tiny, a template for a new game. It lives in the tests, to prove that a game is a plug-in.

There are two rounds, each with a bonus of 1 to 3; the second is secret until its round begins.
On your turn you say `1`, `2` or `3`, and score that much, plus 5 if it is the round's bonus.
You may not say the same number in both rounds. The highest score wins, and ties are shared.

It imports nothing here, so that the worker process loads the computer player alone.
"""
