package arbitro.model.audit;

import arbitro.model.Blob;
import arbitro.model.Verdict;
import arbitro.model.result.Feedback;
import arbitro.model.spec.Generation;

/**
 * An input that the battery lacks, and how a program fails on it.
 *
 * @param recipe generated the input that this one was shrunk from
 * @param variant the variant whose answer the program misses
 */
public record Witness(
    Generation recipe, long seed, Blob input, String variant, Verdict verdict, Feedback feedback) {}
