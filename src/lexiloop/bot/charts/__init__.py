"""The pictures that the chat sends. Only `pictures` may be imported in the bot's own process."""
