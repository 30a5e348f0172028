package arbitro.model.similarity;

import arbitro.model.cohort.Student;
import java.math.BigDecimal;
import java.util.List;

/**
 * Two submissions that share code; the first has the smaller id.
 *
 * @param similarity from 0 to 1, with three decimals
 * @param passages the longest matches, in the order of the first's source; only for the top pairs
 */
public record Pair(Student first, Student second, BigDecimal similarity, List<Passage> passages) {}
