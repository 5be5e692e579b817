"""A course's own templates: private to it, versioned and untrusted."""
