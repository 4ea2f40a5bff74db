"""What a planner makes of a text, and the code that holds it to the text and turns it into a plan."""
