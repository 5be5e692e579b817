"""Marking a quiz again by corrected templates, and taking that back."""
