"""A widget for each way of answering. Each keeps its answer so far as a frozen decision."""
