void destroyGame(Handle game_) { delete &gameOf(game_); }
