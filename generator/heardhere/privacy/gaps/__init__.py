"""What people asked to keep out of an interview, and the talk that would give it away."""
