"""`heapq`."""
