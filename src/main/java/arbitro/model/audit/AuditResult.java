package arbitro.model.audit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A finished audit.
 *
 * @param inputs how many distinct valid inputs were generated to search with
 * @param notes what limited the audit, or went wrong in the exercise's own programs
 */
public record AuditResult(
    String exercise,
    long seed,
    int inputs,
    MutationScore mutation,
    Optional<ClassAudit> cohort,
    List<String> notes) {
  /** The distinct inputs worth a test: not those on which the reference is in doubt. */
  public List<Witness> newTests() {
    Stream<Witness> fromClass =
        cohort.stream()
            .flatMap(audit -> audit.dissents().stream())
            .filter(dissent -> !dissent.withMajority())
            .map(ClassAudit.Dissent::witness);
    Stream<Witness> fromMutants =
        mutation.survivors().stream().flatMap(survivor -> survivor.witness().stream());
    Map<List<Object>, Witness> distinct = new LinkedHashMap<>();
    Stream.concat(fromClass, fromMutants)
        .forEach(
            witness ->
                distinct.putIfAbsent(
                    List.of(witness.recipe().template().id(), witness.input()), witness));
    return List.copyOf(distinct.values());
  }
}
