"""Lessons that users give a running robot: hearing them, keeping them and applying them."""
