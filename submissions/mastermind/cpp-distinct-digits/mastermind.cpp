// The secret is the head of a shuffled deck, so it never repeats a digit.
#include <algorithm>
#include <array>
#include <iostream>
#include <numeric>
#include <random>

int main() {
    std::array<char, 10> deck;
    std::iota(deck.begin(), deck.end(), '0');
    std::shuffle(deck.begin(), deck.end(), std::mt19937{std::random_device{}()});
    const auto end = deck.begin() + 4;

    std::array<char, 4> guess;
    for (int attempt = 1;; ++attempt) {
        std::cout << "Tentativo n. " << attempt << '\n';
        int correct = 0, present = 0;
        for (std::size_t i = 0; i < guess.size(); ++i) {
            std::cin >> guess[i];
            correct += guess[i] == deck[i];
            present += std::find(deck.begin(), end, guess[i]) != end;
        }
        std::cout << correct << ' ' << present - correct << '\n';
        if (correct == 4) {
            std::cout << "Bravo, hai indovinato in " << attempt
                      << (attempt == 1 ? " tentativo!" : " tentativi!");
            return 0;
        }
    }
}
