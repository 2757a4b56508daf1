"""What a build makes from the model. One output never imports another."""
