"""One module for each file format. Each loads its library only when a file needs it."""
