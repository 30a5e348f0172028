package arbitro.analysis.similarity;

/**
 * A few tokens in a row.
 *
 * @param hash equal for two sequences that differ only by a consistent renaming
 */
record Gram(long hash, String path, int firstLine, int lastLine) {}
