/* Runs as: referee INPUT ANSWER FEEDBACK_FOLDER/
 * It reads what the student's program prints, and that program reads what it prints. */
#include <stdio.h>

enum { ACCEPT = 42, REJECT = 43, GUESSES = 7 };

static int reject(const char *feedback_folder, const char *message) {
    char path[4096];
    snprintf(path, sizeof path, "%steammessage.txt", feedback_folder);
    FILE *file = fopen(path, "w");
    if (file != NULL) {
        fputs(message, file);
        fclose(file);
    }
    return REJECT;
}

int main(int argc, char **argv) {
    int secret, guess;
    FILE *input = argc > 3 ? fopen(argv[1], "r") : NULL;
    if (input == NULL || fscanf(input, "%d", &secret) != 1) {
        return 1;
    }
    for (int turn = 0; turn < GUESSES; turn++) {
        if (scanf("%d", &guess) != 1) {
            return reject(argv[3], "Expected a guess: one number on a line.");
        }
        puts(guess < secret ? "higher" : guess > secret ? "lower" : "correct");
        fflush(stdout);
        if (guess == secret) {
            return ACCEPT;
        }
    }
    return reject(argv[3], "The number was not found in 7 guesses.");
}
