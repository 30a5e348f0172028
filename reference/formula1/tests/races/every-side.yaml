# One car leaves on each side while another stays, which tells a crash from a win.
provided: tracks/no-border
sanitize: [address]
