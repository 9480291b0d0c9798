"""Each quiz by its name."""

from holecard.coach.practice.count_quizzes import BetQuiz, DeckQuiz, TrayQuiz, TrueCountQuiz
from holecard.coach.practice.index_quiz import IndexQuiz
from holecard.coach.practice.quiz import Quiz

QUIZZES: dict[str, type[Quiz]] = {
    "deck": DeckQuiz,
    "tray": TrayQuiz,
    "true-count": TrueCountQuiz,
    "indices": IndexQuiz,
    "bet": BetQuiz,
}
