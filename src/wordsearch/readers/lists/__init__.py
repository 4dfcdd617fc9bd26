"""From the other lines to the word list: entries, their roles, sections, and the choice among sections."""
