"""The review desk: a small web app over the same functions as the command line."""
