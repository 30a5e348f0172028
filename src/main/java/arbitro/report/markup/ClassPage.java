package arbitro.report.markup;

import arbitro.model.Lang;
import arbitro.model.Verdict;
import arbitro.model.result.ExerciseSummary;
import arbitro.model.result.ExerciseSummary.GroupSummary;
import arbitro.model.result.Feedback;
import arbitro.model.result.Results;
import arbitro.model.result.RunInfo;
import arbitro.model.result.StudentResult;
import arbitro.report.view.Brief;
import arbitro.report.view.Mistake;
import arbitro.report.view.PageNames;
import arbitro.report.view.Points;
import arbitro.report.view.Wording;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** {@code index.html}: the whole class, for the instructor, in English like the command line. */
final class ClassPage {
  private static final int LISTED_MISTAKES = 30;
  private static final int NAMED_MEMBERS = 40;

  private final Results results;
  private final PageNames pages;
  private final Wording words = Wording.in(Lang.EN);

  private ClassPage(Results results, PageNames pages) {
    this.results = results;
    this.pages = pages;
  }

  /** The page links to {@code review/} and to {@code grades.csv} beside it. */
  static void write(Results results, PageNames pages, Writer out) throws IOException {
    Templates.write("class.html", new ClassPage(results, pages).fields(), out);
  }

  private Fields fields() {
    ExerciseSummary exercise = results.exercise();
    ClassRows rows = new ClassRows(results, pages);
    PassRates rates = new PassRates(results, words);
    List<Mistake> mistakes = Mistake.in(results);
    return new Overview(results, pages)
        .fields()
        .with("lang", Lang.EN.label())
        .with("scripted", true)
        .with("pageTitle", exercise.shownTitle())
        .with("title", exercise.shownTitle())
        .with("subtitle", exercise.name() + ": " + Brief.size(results))
        .with("conditions", conditions(results.run()))
        .with("pageSize", ClassRows.PAGE_SIZE)
        .with("groups", exercise.groups().stream().map(this::group).toList())
        .with("tests", exercise.tests().stream().map(rates::of).toList())
        .with("hardest", rates.hardest(exercise.tests()))
        .with(
            "legend",
            Arrays.stream(Verdict.values()).filter(rates::occurs).map(this::badge).toList())
        .with("rows", rows.table())
        .with("heat", rows.heatMap())
        .with("behaviours", mistakes.stream().limit(LISTED_MISTAKES).map(this::mistake).toList())
        .with("moreBehaviours", Math.max(0, mistakes.size() - LISTED_MISTAKES));
  }

  private Fields group(GroupSummary group) {
    long size =
        results.exercise().tests().stream()
            .filter(test -> test.group().equals(group.name()))
            .count();
    return new Fields()
        .with("name", group.name())
        .with("points", "of " + Points.show(group.points()))
        .with("size", size);
  }

  private Fields badge(Verdict verdict) {
    Badge badge = Badge.of(verdict);
    return new Fields()
        .with("letter", badge.letter())
        .with("tone", badge.tone())
        .with("verdict", words.verdict(verdict));
  }

  private Fields mistake(Mistake mistake) {
    int size = mistake.rows().size();
    Optional<Feedback> feedback = mistake.example().feedback();
    List<Fields> members = new ArrayList<>();
    for (int index : mistake.rows().subList(0, Math.min(size, NAMED_MEMBERS))) {
      StudentResult row = results.students().get(index);
      members.add(
          new Fields()
              .with("id", row.student().id())
              .with("link", pages.link(row))
              .with(
                  "anchor", Anchors.cause(row.buildErrors(), mistake.example(), mistake.number())));
    }
    return badge(mistake.example().verdict())
        .with("size", size)
        .with("noun", size == 1 ? "student" : "students")
        .with("tests", words.some(mistake.tests()))
        .with("message", FailureFields.sentence(feedback.map(Feedback::message).orElse("")))
        .with(
            "note",
            feedback.flatMap(
                known -> known.notes().stream().filter(note -> !note.contains("\n")).findFirst()))
        .with("members", members)
        .with("more", size - members.size())
        .with(
            "rowNumbers",
            size == 1
                ? ""
                : mistake.rows().stream().map(String::valueOf).collect(Collectors.joining(" ")));
  }

  private static String conditions(RunInfo run) {
    StringJoiner parts =
        new StringJoiner(" · ").add("Arbitro " + run.version()).add("sandbox: " + run.sandbox());
    new TreeMap<>(run.toolchains())
        .forEach((language, version) -> parts.add(language + ": " + version));
    new TreeMap<>(run.options()).forEach((option, value) -> parts.add("--" + option + " " + value));
    return (run.reveal() ? parts.add("students see hidden tests") : parts).toString();
  }
}
