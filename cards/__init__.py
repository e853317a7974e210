"""The card catalogue, its search, and the readers and writers of card lists."""
