package arbitro.model.result;

import java.util.Optional;

/**
 * Expected and actual text, each cut to a window around the place where they first part.
 *
 * @param file the output file; empty for standard output
 * @param expected absent when there is only the program's output to show
 * @param line the line of {@code actual}, from 1, where they first part; 0 when unknown
 * @param strict CR and spaces at line ends count, so a diff should mark them
 */
public record Difference(
    String file, Optional<Excerpt> expected, Excerpt actual, int line, boolean strict) {}
