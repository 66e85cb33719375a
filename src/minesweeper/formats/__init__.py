"""Other programs' files, and our own compact form, to and from records. Private."""
