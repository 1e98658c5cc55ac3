"""Lessons: the shipped files, a teacher's own, and how one is fitted to a class."""
