// Plays a test's operations on the student's counter.
#include <iostream>
#include <string>

#include "counter.h"

int main() {
    Counter counter;
    std::string operation;
    int amount;
    while (std::cin >> operation) {
        if (operation == "add" && std::cin >> amount) {
            counter.add(amount);
        } else if (operation == "reset") {
            counter.reset();
        } else {
            std::cout << counter.value() << '\n';
        }
    }
}
