"""The gallery of ready-made boards."""
