"""Runs the close checklist and proposes adjustments. It never locks or posts."""
