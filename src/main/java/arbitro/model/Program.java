package arbitro.model;

/**
 * Source files that can be built and run: a submission, a reference, a checker or a mutant.
 *
 * @param origin where it came from, for messages; it never affects a result
 */
public record Program(String origin, FileTree files) {}
