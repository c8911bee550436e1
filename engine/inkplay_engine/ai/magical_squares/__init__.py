"""The computer player and the lab of Magical Squares."""
