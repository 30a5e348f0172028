package arbitro.judge;

import arbitro.language.lex.Place;
import arbitro.language.lex.SourceSearch;
import arbitro.model.Message;
import arbitro.model.Verdict;
import arbitro.model.spec.Answer;
import arbitro.model.spec.Criterion;
import arbitro.model.spec.SourceQuery;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Requires or forbids something in the student's own source. */
record SourceRuleJudge(Criterion.SourceRule rule) implements Judge {
  @Override
  public Finding judge(Attempt attempt, Answer expected) {
    String language = attempt.source().language();
    SourceQuery query = rule.query().forLanguage(language);
    List<Place> places = SourceSearch.find(query, language, attempt.source().files());
    if (rule.forbid() ? places.isEmpty() : places.size() >= rule.atLeast()) {
      return Finding.ACCEPTED;
    }
    Message sought = describe(query);
    Message message;
    if (rule.forbid()) {
      message =
          Message.of("judge.rule-forbids", sought, places.get(0).path(), places.get(0).line());
    } else if (rule.atLeast() > 1) {
      message = Message.of("judge.rule-requires-more", sought, rule.atLeast(), places.size());
    } else {
      message = Message.of("judge.rule-requires", sought);
    }
    return Finding.failed(Verdict.WRONG_ANSWER, Explanation.of("rule", message));
  }

  private static Message describe(SourceQuery query) {
    Stream<Message> words = query.words().stream().map(word -> Message.literal("`" + word + "`"));
    Stream<Message> constructs =
        query.constructs().stream()
            .map(construct -> Message.of("judge.construct-" + construct.label()));
    return Stream.concat(constructs, words)
        .reduce((left, right) -> Message.of("judge.or", left, right))
        .orElseGet(
            () ->
                Message.of(
                    "judge.construct-pattern", query.pattern().map(Pattern::pattern).orElse("")));
  }
}
