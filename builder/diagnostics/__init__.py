"""Problems, the places that they point at, and how they print."""
