"""The functions that make and draw, as `wordsearch` exports them: each converts what its caller hands over."""
