"""People, quizzes, attempts and marks: the logic behind both `/teach` and the keyed API."""
