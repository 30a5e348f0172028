package arbitro.grading;

import arbitro.language.Build;
import arbitro.language.Source;
import arbitro.language.lex.SourceSearch;
import arbitro.model.Lang;
import arbitro.model.Verdict;
import arbitro.model.cohort.Flag;
import arbitro.model.result.BuildError;
import arbitro.model.spec.Advice;
import arbitro.model.spec.Case;
import arbitro.model.spec.Overlay;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the exercise's advice has to say about one program. */
final class Remarks {
  private Remarks() {}

  /** The flags that the source raises. */
  static List<Flag> flags(Advice advice, Source source, Lang lang) {
    List<Flag> flags = new ArrayList<>(source.flags());
    for (Advice.FlagRule rule : advice.flags()) {
      SourceSearch.find(
              rule.query().forLanguage(source.language()), source.language(), source.files())
          .stream()
          .findFirst()
          .ifPresent(
              place ->
                  flags.add(
                      new Flag(
                          rule.name(),
                          place.path()
                              + ":"
                              + place.line()
                              + rule.message()
                                  .map(message -> ": " + message.in(lang))
                                  .orElse(""))));
    }
    return flags;
  }

  /** One error for each distinct set of compiler messages. */
  static List<BuildError> buildErrors(
      Advice advice, Candidate candidate, Scorecard card, Lang lang) {
    Map<String, List<Case>> testsByMessages = new LinkedHashMap<>();
    for (Scorecard.Line line : card.lines()) {
      if (line.finding().verdict() == Verdict.COMPILE_ERROR
          && candidate.build(line.test().build()) instanceof Build.Failed failed) {
        testsByMessages
            .computeIfAbsent(failed.messages(), unused -> new ArrayList<>())
            .add(line.test());
      }
    }
    List<BuildError> errors = new ArrayList<>();
    testsByMessages.forEach(
        (messages, tests) -> {
          List<String> hints =
              advice.compilerHints().stream()
                  .filter(hint -> hint.match().matcher(messages).find())
                  .map(hint -> hint.hint().in(lang))
                  .distinct()
                  .toList();
          errors.add(
              new BuildError(
                  messages,
                  hints,
                  tests.stream().map(Case::id).toList(),
                  tests.stream().anyMatch(Remarks::keepsNoSecret)));
        });
    return errors;
  }

  private static boolean keepsNoSecret(Case test) {
    return test.visible() || test.build().overlays().noneMatch(Overlay::secret);
  }
}
