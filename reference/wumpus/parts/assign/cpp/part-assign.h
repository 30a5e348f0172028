void assignGame(Handle to_, Handle from_) { gameOf(to_) = gameOf(from_); }
