"""Cards read from a photo. Only `availability` can be imported without the `photos` extra."""
