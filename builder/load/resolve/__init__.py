"""Completing the model: what each link, picture, list and formula stands for."""
