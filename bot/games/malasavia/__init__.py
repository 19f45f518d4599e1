"""Malasavia: two to four species of tree compete for the light of one forest."""
