"""Blackjack practice: drills that a real table deals, quizzes on counting, and progress."""
