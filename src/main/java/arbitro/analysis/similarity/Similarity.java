package arbitro.analysis.similarity;

import arbitro.grading.Evaluator;
import arbitro.language.Detection;
import arbitro.language.Source;
import arbitro.model.Lang;
import arbitro.model.Program;
import arbitro.model.cohort.Submission;
import arbitro.model.cohort.Work;
import arbitro.model.similarity.Pair;
import arbitro.model.similarity.Passage;
import arbitro.model.similarity.Resemblances;
import arbitro.model.similarity.Resemblances.LeftOut;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Compares every submission of a class with every other. It builds and runs nothing. */
public final class Similarity {
  /** How many pairs get their matching passages. */
  private static final int PAIRS_QUOTED = 50;

  private final Evaluator evaluator;
  private final GivenCode given;

  /**
   * Prepares a comparison.
   *
   * @param starters code that was handed out, beyond the exercise's own
   */
  public Similarity(Evaluator evaluator, List<Program> starters) {
    this.evaluator = evaluator;
    this.given = new GivenCode(evaluator.exercise(), starters);
  }

  /** The {@code limit} most similar pairs. Absent students are passed over in silence. */
  public Resemblances compare(List<Submission> submissions, int limit) {
    List<Submission> compared = new ArrayList<>();
    List<long[]> hashes = new ArrayList<>();
    List<LeftOut> leftOut = new ArrayList<>();
    for (Submission submission :
        submissions.stream().sorted(Comparator.comparing(each -> each.student().id())).toList()) {
      // Only the hashes are kept: the few sources that get quoted are read again.
      read(submission, leftOut::add)
          .ifPresent(
              listing -> {
                compared.add(submission);
                hashes.add(Grams.hashes(listing.grams()));
              });
    }
    Rarity rarity = new Rarity(hashes);
    List<Pair> pairs = new ArrayList<>();
    for (Ranking.Scored scored : Ranking.of(hashes, rarity, limit)) {
      Submission first = compared.get(scored.first());
      Submission second = compared.get(scored.second());
      List<Passage> passages =
          pairs.size() < PAIRS_QUOTED ? passages(first, second, rarity) : List.of();
      pairs.add(
          new Pair(
              first.student(),
              second.student(),
              BigDecimal.valueOf(scored.thousandths(), 3),
              passages));
    }
    return new Resemblances(evaluator.exercise().title(), compared.size(), pairs, leftOut);
  }

  private List<Passage> passages(Submission first, Submission second, Rarity rarity) {
    return read(first, gone -> {})
        .flatMap(
            left -> read(second, gone -> {}).map(right -> new Passages(left, right, rarity).find()))
        .orElse(List.of());
  }

  private Optional<Listing> read(Submission submission, Consumer<LeftOut> leftOut) {
    Work work = submission.work().get();
    if (work instanceof Work.Unreadable unreadable) {
      leftOut.accept(new LeftOut(submission.student(), unreadable.reason().in(Lang.EN)));
    } else if (work instanceof Work.Readable readable) {
      Detection detection = evaluator.detect(readable.program());
      if (detection instanceof Detection.Recognised recognised) {
        Source source = recognised.source();
        return Optional.of(Listing.of(source.language(), source.files(), given));
      }
      if (detection instanceof Detection.Unrecognised unrecognised) {
        leftOut.accept(new LeftOut(submission.student(), unrecognised.reason().in(Lang.EN)));
      }
    }
    return Optional.empty();
  }
}
