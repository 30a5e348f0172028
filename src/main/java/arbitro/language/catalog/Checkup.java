package arbitro.language.catalog;

/**
 * How a language's self-test went.
 *
 * @param detail the tool's version, or what is wrong and how to mend it
 */
public record Checkup(String language, boolean working, String detail) {}
