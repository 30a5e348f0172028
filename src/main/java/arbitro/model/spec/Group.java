package arbitro.model.spec;

import arbitro.model.Fraction;
import java.util.List;
import java.util.stream.Stream;

/**
 * Tests that share points.
 *
 * @param languages the languages it applies to; empty for all
 * @param maxTimeouts after this many time-limits in a row the rest are skipped; 0 for never
 * @param cases the tests that exist as files or rules
 * @param recipes tests still to be made, by running a generator or listing a JUnit class
 */
public record Group(
    String name,
    Worth worth,
    List<String> languages,
    int maxTimeouts,
    List<Case> cases,
    List<Recipe> recipes) {
  public static final int DEFAULT_MAX_TIMEOUTS = 3;

  public Group {
    languages = List.copyOf(languages);
    cases = List.copyOf(cases);
    recipes = List.copyOf(recipes);
  }

  public boolean appliesTo(String language) {
    return languages.isEmpty() || languages.contains(language);
  }

  /** Its tests, and the templates of those still to be made. */
  public Stream<Case> casesAndTemplates() {
    return Stream.concat(cases.stream(), recipes.stream().map(Recipe::template));
  }

  /** The group's points: as declared, or else one for each test. */
  public Fraction points() {
    return worth.points().orElseGet(() -> Fraction.of(cases.size()));
  }

  /** This group with exactly these tests and nothing left to make. */
  public Group withCases(List<Case> newCases) {
    return new Group(name, worth, languages, maxTimeouts, newCases, List.of());
  }
}
