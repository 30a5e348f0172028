Handle copyGame(Handle from_) { return new wumpus(gameOf(from_)); }
