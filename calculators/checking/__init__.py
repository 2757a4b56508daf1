"""Finding the mistakes in a formula without rolling it."""
