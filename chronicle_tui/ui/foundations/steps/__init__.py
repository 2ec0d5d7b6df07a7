"""A Screen for each step of the five tasks."""
