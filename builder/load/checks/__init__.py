"""What can only be judged once a whole game is read."""
