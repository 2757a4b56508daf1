"""Finding the mistakes that show only once a whole game is read. No check builds the model."""
