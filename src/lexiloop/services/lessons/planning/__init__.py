"""What a lesson can draw on: new words, drills, and the level that suits the learner."""
