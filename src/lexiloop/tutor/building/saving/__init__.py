"""Writes built concepts into a course's folder, and keeps the teacher's edits."""
