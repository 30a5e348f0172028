package arbitro.model.result;

import java.util.List;

/**
 * A build that failed.
 *
 * @param messages the compiler's first errors, without the judge's paths
 * @param tests the ids of the tests that needed this build
 * @param visible the messages quote nothing of a hidden test
 */
public record BuildError(
    String messages, List<String> hints, List<String> tests, boolean visible) {}
