package arbitro.language.lex;

/** A line, from 1, of one of a program's files. */
public record Place(String path, int line) {}
