"""The screens on which photos and other pictures become drawings."""
