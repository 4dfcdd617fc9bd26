"""What any loop may need as it runs: machine code, and a way to tell its progress."""
