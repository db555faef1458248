"""The Bookkeeper turns an approved document into its entry, behind the posting gate."""
