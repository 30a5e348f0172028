package arbitro.grading;

import arbitro.api.Ruling;
import arbitro.api.Validator;
import arbitro.judge.helper.Helper;
import arbitro.judge.helper.Helpers;
import arbitro.judge.helper.Plugin;
import arbitro.judge.helper.Question;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.result.Excerpt;
import arbitro.model.spec.Authoring;
import arbitro.model.spec.Case;
import arbitro.model.spec.Generation;
import arbitro.sandbox.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes inputs with the exercise's generator, and checks them with its validators. */
public final class Inputs {
  private static final Set<Integer> EVERY_STATUS =
      IntStream.range(0, 256).boxed().collect(Collectors.toUnmodifiableSet());

  private final Authoring authoring;
  private final Helpers helpers;

  Inputs(Evaluator evaluator) {
    this.authoring = evaluator.exercise().authoring();
    this.helpers = evaluator.helpers();
  }

  /** The generated test for a seed, without its answers. The exercise must have a generator. */
  public Case generate(Generation recipe, long seed) {
    Helper generator = helpers.of(authoring.generator().orElseThrow());
    Case template = recipe.template();
    List<String> args =
        Stream.concat(Stream.of(Long.toString(seed)), recipe.args().stream()).toList();
    Outcome outcome = generator.run(generator.step(Blob.EMPTY, args, filesOf(template)), Set.of(0));
    return template.withInput(template.id() + "-" + seed, outcome.output());
  }

  /** Why a validator refuses the test's input; empty when all accept it, or there is none. */
  public Optional<String> objection(Case test) {
    return authoring.validators().stream()
        .filter(helpers::recognises)
        .flatMap(validator -> objection(helpers.of(validator), test).stream())
        .findFirst();
  }

  private static Optional<String> objection(Helper validator, Case test) {
    Question question =
        new Question(test.run().input(), Blob.EMPTY, test.run().validatorArgs(), filesOf(test));
    Optional<Plugin<Validator>> plugin = validator.plugin(Validator.class);
    if (plugin.isPresent()) {
      Ruling ruling = plugin.get().ask(instance -> instance.validate(question), Duration.ZERO);
      return ruling.credit() == 1
          ? Optional.empty()
          : Optional.of(ruling.messages().getOrDefault("en", ""));
    }
    // Validators commonly reject through a failed assertion, so any other status rejects.
    Outcome outcome =
        validator.run(
            validator.step(question.inputFile(), question.args(), question.files()), EVERY_STATUS);
    if (outcome.code() == 0 || outcome.code() == Helper.ACCEPTS) {
      return Optional.empty();
    }
    String said =
        Excerpt.head(outcome.errors().size() > 0 ? outcome.errors() : outcome.output(), 5)
            .text()
            .strip();
    return Optional.of(said.isEmpty() ? "exit status " + outcome.code() : said);
  }

  /** The files that every language gets; no language has the empty id. */
  private static FileTree filesOf(Case test) {
    return test.build().overlayFor("").under(test.run().files());
  }
}
