"""One module for each format. Its `read(data, blocks)` adds the file's text to the blocks."""
