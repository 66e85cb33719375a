"""What the browser keeps: one module for each kind of row. docs/formats.md lists the keys."""
