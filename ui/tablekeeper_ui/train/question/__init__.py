"""The widget that asks any question: see `view.QuestionView`."""
