#pragma once

class Counter {
public:
    void add(int amount) { value_ += amount; }
    int value() const { return value_; }
    void reset() { value_ = 0; }

private:
    int value_ = 0;
};
