"""What the model is asked, with one module for each task, and how its replies are checked."""
