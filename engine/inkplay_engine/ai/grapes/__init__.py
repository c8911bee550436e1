"""The computer player for Bunch of Grapes."""
