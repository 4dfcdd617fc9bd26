"""Each format yields pages of tokens: what a reader of the file would see. Its library loads only when it is met."""
