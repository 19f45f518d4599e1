"""Hutan: Life in the Rainforest, by Asger Harding Granerud and Daniel Skjold Pedersen."""
