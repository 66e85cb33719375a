"""What the player can ask for. The message `a.b` runs `on_b` in the module `a`.

A module is imported when its first message arrives, so start-up pays only for playing.
"""
