package arbitro.analysis.audit;

import arbitro.analysis.mutation.Mutations;
import arbitro.grading.Battery;
import arbitro.grading.Candidate;
import arbitro.language.Source;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Program;
import arbitro.model.audit.Mutation;
import arbitro.model.audit.MutationScore;
import arbitro.model.audit.Witness;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A reference with one change.
 *
 * @param text the changed file, before the change
 */
record Mutant(Program reference, Mutation mutation, String text) {
  /** Every mutant of a reference, by file and place. */
  static List<Mutant> allOf(Program reference, Source source) {
    List<Mutant> mutants = new ArrayList<>();
    source
        .files()
        .files()
        .forEach(
            (file, content) -> {
              String text = content.text();
              Mutations.of(source.language(), file, text)
                  .forEach(mutation -> mutants.add(new Mutant(reference, mutation, text)));
            });
    return mutants;
  }

  /** A new candidate each time, so that no build outlives its use. */
  Candidate candidate(Battery battery) {
    // A Source drops the folders that wrap all of a program's files.
    String path =
        reference.files().files().keySet().stream()
            .filter(known -> ("/" + known).endsWith("/" + mutation.file()))
            .min(Comparator.comparingInt(String::length))
            .orElse(mutation.file());
    FileTree files = reference.files().with(path, Blob.of(mutation.applyTo(text)));
    return battery.evaluator().reference(new Program(reference.origin(), files));
  }

  /** How many lines away another mutant's change is; very many in another file. */
  int distanceTo(Mutant other) {
    return mutation.file().equals(other.mutation.file())
        ? Math.abs(mutation.line() - other.mutation.line())
        : Short.MAX_VALUE;
  }

  MutationScore.Survivor survivor(Optional<Witness> witness) {
    int start = text.lastIndexOf('\n', mutation.offset()) + 1;
    int end = text.indexOf('\n', start);
    String line = text.substring(start, end < 0 ? text.length() : end);
    return new MutationScore.Survivor(
        reference.origin(), mutation, line, mutation.offset() - start + 1, witness);
  }
}
