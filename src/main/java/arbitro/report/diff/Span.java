package arbitro.report.diff;

/**
 * A stretch of a line, safe to show.
 *
 * @param marked it differs from the other side
 */
public record Span(String text, boolean marked) {}
