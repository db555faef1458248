"""Dagster's runs on Celery workers, for more companies than one machine can sweep."""
