"""Help around the search: near misses, hints, leftovers, the dictionary, the check and the race."""
