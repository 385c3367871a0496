"""A round of questions with feedback: a drill, or a replay of mistakes."""
