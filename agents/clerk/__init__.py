"""The Clerk reads documents and stages them. It never approves."""
