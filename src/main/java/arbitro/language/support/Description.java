package arbitro.language.support;

import java.util.List;
import java.util.Optional;

/**
 * The plain facts about a language.
 *
 * @param id as in {@code exercise.yaml}
 * @param name as people write it
 * @param suffixes of its source files, in lower case with the dot; the first is the usual one
 * @param companions suffixes of files, such as headers, that are source only beside the others
 * @param script any of its files can be run, so finding one proves less than finding a main
 * @param selfTest a program that copies a line of input to its output
 */
public record Description(
    String id,
    String name,
    List<String> suffixes,
    List<String> companions,
    boolean script,
    Optional<String> selfTest) {}
