package arbitro.report.markup;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.model.cohort.Student;
import arbitro.model.result.BuildError;
import arbitro.model.result.Excerpt;
import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import arbitro.report.view.Account;
import arbitro.report.view.Audience;
import arbitro.report.view.Explanation;
import arbitro.report.view.Points;
import arbitro.report.view.Snippet;
import arbitro.report.view.Trial;
import arbitro.report.view.Wording;
import com.samskivert.mustache.Mustache;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * The page about one student: as that student may see it, or with everything for the instructor.
 */
public final class StudentPage {
  private static final String TEMPLATE = "student.html";

  private final Account account;
  private final Wording words;
  private final boolean forInstructor;
  private final Fragments fragments;

  private StudentPage(Results results, StudentResult row, Audience audience, Fragments fragments) {
    this.fragments = fragments;
    this.account = Account.of(results, row, audience);
    this.words = Wording.in(results.run().lang());
    this.forInstructor = audience == Audience.INSTRUCTOR;
  }

  /** One self-contained file to hand to the student, in UTF-8. */
  public static byte[] render(Results results, StudentResult row) {
    return render(results, row, new Fragments(Wording.in(results.run().lang())));
  }

  static byte[] render(Results results, StudentResult row, Fragments fragments) {
    Fields fields =
        new StudentPage(results, row, Audience.STUDENT, fragments).fields(row.student());
    return Templates.render(TEMPLATE, fields).getBytes(UTF_8);
  }

  /** The same with hidden tests, flags and the source, for a folder beside {@code students}. */
  static byte[] renderReview(Results results, StudentResult row, Fragments fragments, String link) {
    StudentPage page = new StudentPage(results, row, Audience.INSTRUCTOR, fragments);
    List<Fields> flags =
        row.flags().stream()
            .map(flag -> new Fields().with("name", flag.name()).with("detail", flag.detail()))
            .toList();
    List<Fields> sources = new ArrayList<>();
    new TreeMap<>(row.sources()).forEach((path, text) -> sources.add(page.source(path, text)));
    Fields instructor =
        new Fields()
            .with("link", link)
            .with("flags", flags)
            .with("sources", sources)
            .with("hasSources", !sources.isEmpty());
    return Templates.render(TEMPLATE, page.fields(row.student()).with("instructor", instructor))
        .getBytes(UTF_8);
  }

  private Fields fields(Student student) {
    String title = account.exercise().shownTitle();
    String who = student.shown();
    Mustache.CustomContext labels = words::text;
    List<Trial> explained =
        account.failures().stream().filter(trial -> trial.result().feedback().isPresent()).toList();
    return new Fields()
        .with("t", labels)
        .with("lang", words.lang().label())
        .with("pageTitle", who + " · " + title)
        .with("title", title)
        .with("student", who)
        .with("score", Explanation.score(account, words))
        .with("remarks", Explanation.remarks(account, words))
        .with("builds", builds())
        .with("failures", failures(explained))
        .with("hasTests", !account.trials().isEmpty())
        .with("sections", sections(explained))
        .with(
            "hiddenNote",
            account.trials().stream().anyMatch(trial -> !trial.open() && !trial.test().visible()));
  }

  private List<Fields> builds() {
    List<Fields> builds = new ArrayList<>();
    for (BuildError error : account.buildErrors()) {
      builds.add(
          new Fields()
              .with("anchor", Anchors.build(builds.size()))
              .with("sentence", Explanation.buildFailure(account, error, words))
              .with("hidden", !error.visible() && error.messages().isEmpty())
              .with("messages", error.messages())
              .with("notes", FailureFields.notes(error.hints())));
    }
    return builds;
  }

  private List<Fields> failures(List<Trial> explained) {

    List<Fields> failures = new ArrayList<>();
    for (Trial trial : explained) {
      String heading =
          switch (failures.size()) {
            case 0 -> words.text("first-failure");
            case 1 -> words.text("other-failures");
            default -> "";
          };
      failures.add(
          new Fields()
              .with("anchor", Anchors.test(trial.number()))
              .with("fragment", fragments.failure(trial, trial.result().feedback().orElseThrow()))
              .with("heading", heading)
              .with("open", forInstructor || failures.isEmpty()));
    }
    return failures;
  }

  private List<Fields> sections(List<Trial> explained) {
    BitSet told = new BitSet();
    explained.forEach(trial -> told.set(trial.number()));
    List<Fields> sections = new ArrayList<>();
    for (Account.Section section : account.sections()) {
      List<String> rows = new ArrayList<>();
      for (Trial trial : section.trials()) {
        String cause = Anchors.cause(account.buildErrors(), trial.result(), trial.number());
        boolean boxed = told.get(trial.number()) || !cause.equals(Anchors.test(trial.number()));
        rows.add(fragments.row(trial, boxed ? cause : ""));
      }
      sections.add(
          new Fields()
              .with("name", section.group().name())
              .with("gate", section.group().gate())
              .with("passed", section.passed() + "/" + section.trials().size())
              .with(
                  "points",
                  section.points().map(points -> Points.outOf(points, section.max())).orElse(""))
              .with("rows", rows));
    }
    return sections;
  }

  private Fields source(String path, Excerpt text) {
    Snippet snippet = Snippet.of(path, text, Integer.MAX_VALUE, words);
    StringJoiner numbers = new StringJoiner("\n");
    for (int i = 0; i < snippet.lines().size(); i++) {
      numbers.add(Integer.toString(text.firstLine() + i));
    }
    return new Fields()
        .with("heading", snippet.heading())
        .with("numbers", numbers.toString())
        .with("text", String.join("\n", snippet.lines()));
  }
}
