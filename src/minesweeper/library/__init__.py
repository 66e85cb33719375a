"""The public names that only programs use. The page goes without them."""
