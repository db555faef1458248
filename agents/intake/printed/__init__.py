"""What the reports that an accounting program prints have in common."""
