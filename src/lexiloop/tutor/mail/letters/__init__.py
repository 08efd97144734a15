"""Reading and writing letters."""
