"""The expression language shared by authors' formulas and students' answers."""
