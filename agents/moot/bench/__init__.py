"""Whether learning helped: multiple-choice questions, and contests that a model judges blind."""
