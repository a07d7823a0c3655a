"""Runs scripts on the laptop, and makes pictures of what they show."""
