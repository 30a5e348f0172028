#include <cstdio>
#include <cstring>

#include "pista.h"

constexpr int height = sizeof(therace) / sizeof(therace[0]);
const int width = std::strlen(therace[0]);

class Car {
public:
    void place(char letter, int x, int y) { letter_ = letter, x_ = x, y_ = y; }

    void steer(char key) {
        auto [ax, ay] = delta[key - '0'];
        x_ += dx_ += ax;
        y_ += dy_ += ay;
    }

    bool racing() const { return ground() != '#'; }
    bool won() const { return ground() == '|' || ground() == '@'; }

    void paint(char* line, int y) const {
        if (y == y_ && racing()) line[x_] = letter_;
    }

private:
    char ground() const {
        bool inside = 0 <= x_ && x_ < width && 0 <= y_ && y_ < height;
        return inside ? therace[height - 1 - y_][x_] : '#';
    }

    char letter_ = '?';
    int x_ = 0, y_ = 0, dx_ = 0, dy_ = 0;
};

int main() {
    int count, x, y;
    std::scanf("%d %d %d", &count, &x, &y);
    Car* cars = new Car[count];
    char* line = new char[width + 1];
    for (int i = 0; i < count; ++i) {
        char letter;
        std::scanf(" %c", &letter);
        cars[i].place(letter, x, y);
    }
    for (bool someone = true, won = false; someone && !won;) {
        for (int row = 0; row < height; ++row) {
            std::strcpy(line, therace[row]);
            for (int i = 0; i < count; ++i) cars[i].paint(line, height - 1 - row);
            std::puts(line);
        }
        someone = false;
        for (int i = 0; i < count; ++i) {
            if (!cars[i].racing()) continue;
            char key = leggiMossa();
            if (key == 'q') return 0;
            cars[i].steer(key);
            someone = someone || cars[i].racing();
            won = won || cars[i].won();
        }
    }
}
