"""The text round the grids: fields, cut into entries, in groups, gathered into lists."""
