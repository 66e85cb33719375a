"""The page's behaviour: a message in, a frame out. It touches no browser API. Private."""
