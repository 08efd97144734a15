"""Running the bot as a service: start-up and stop, monitoring, and `doctor`'s checks."""
