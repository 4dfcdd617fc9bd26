"""The door to the floors below. What a caller hands over is converted here, and trusted from here on."""
