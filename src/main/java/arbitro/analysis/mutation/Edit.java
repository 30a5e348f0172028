package arbitro.analysis.mutation;

import arbitro.model.audit.Mutation.Operator;

/** Puts {@code replacement} in place of the tokens from {@code first} to {@code last}. */
record Edit(int first, int last, Operator operator, String replacement) {}
