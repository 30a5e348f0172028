package arbitro.model.spec;

import java.util.List;

/**
 * Tests named {@code <template's name>-<seed>}, for {@code count} seeds from {@code firstSeed}. The
 * generator runs as {@code generator SEED ARGS...} among the template's provided files.
 */
public record Generation(Case template, int count, long firstSeed, List<String> args)
    implements Recipe {}
