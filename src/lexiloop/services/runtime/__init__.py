"""What use cases run on."""
