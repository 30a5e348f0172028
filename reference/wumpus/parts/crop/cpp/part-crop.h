// The result is built in place, so the driver itself needs no copy constructor.
Handle cropGame(Handle from_, int k_) { return new wumpus(gameOf(from_) % k_); }
