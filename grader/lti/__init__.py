"""LTI 1.3: the protocol, and the courses, people and marks that it shares with an LMS."""
