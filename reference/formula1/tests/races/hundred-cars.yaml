visible: true
provided: tracks/thin-walls
