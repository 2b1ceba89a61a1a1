"""Where rooms come from: the bundled ones, look-up by name, and the generator."""
