"""Small fitted models that propose actions and facts beside the cues. They never name an article."""
