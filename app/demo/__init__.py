"""The review site that `lexmine demo` serves on loopback."""
