#pragma once
#include <cassert>
#include <ostream>
#include <vector>

// The vector copies, assigns and frees itself, so the class declares none of the three.
class wumpus {
  std::vector<std::vector<unsigned>> world;
  std::size_t r = 0, c = 0;
  unsigned long score = 0;

  void collect() {
    score += world[r][c];
    world[r][c] = 0;
  }

 public:
  struct illegal_move {};

  wumpus(unsigned n, unsigned m, unsigned i, unsigned j) : r(i), c(j) {
    assert(i < n && j < m);
    world.resize(n);
    for (unsigned x = 0; x < n; ++x)
      for (unsigned y = 0; y < m; ++y) world[x].push_back(x + y);
    collect();
  }

  wumpus& move(std::size_t x, std::size_t y) {
    bool beside = x == r && (y == c + 1 || y + 1 == c);
    bool above_or_below = y == c && (x == r + 1 || x + 1 == r);
    if (x >= world.size() || y >= world[0].size() || !(beside || above_or_below))
      throw illegal_move();
    r = x;
    c = y;
    collect();
    return *this;
  }

  friend const wumpus operator%(const wumpus& p, unsigned k) {
    if (k == 0 || k > p.world.size() || k > p.world[0].size()) throw "bad k";
    wumpus result(k, k, 0, 0);
    for (unsigned x = 0; x < k; ++x)
      result.world[x].assign(p.world[x].begin(), p.world[x].begin() + k);
    return result;
  }

  friend std::ostream& operator<<(std::ostream& os, const wumpus& p) {
    os << "Creatura: " << p.score << "\n\n";
    for (std::size_t x = 0; x < p.world.size(); ++x, os << std::endl)
      for (std::size_t y = 0; y < p.world[x].size(); ++y)
        os << (x == p.r && y == p.c ? "C " : p.world[x][y] > 0 ? "* " : "- ");
    return os;
  }
};
