"""A PDF holds only letters and their places. These modules work out the text from them."""
