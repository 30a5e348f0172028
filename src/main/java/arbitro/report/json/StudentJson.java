package arbitro.report.json;

import arbitro.model.Verdict;
import arbitro.model.cohort.Adjustment;
import arbitro.model.cohort.Flag;
import arbitro.model.cohort.Student;
import arbitro.model.result.Feedback;
import arbitro.model.result.Grade;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import arbitro.model.result.TestResult;
import arbitro.report.view.PageNames;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** One student's result, in both directions. */
final class StudentJson {
  private static final int SHARED_LIMIT = 50_000;

  /** A class repeats the same ids, points and feedback, which are kept in memory once. */
  private final Map<Object, Object> shared = new HashMap<>();

  static void write(JsonOut out, StudentResult row, PageNames pages) throws IOException {
    out.text("student", row.student().id())
        .text("name", row.student().name())
        .text("page", "students/" + pages.file(row))
        .text("status", row.status().label())
        .text("reason", row.reason())
        .text("language", row.language());
    writeGrade(out, row.grade());
    out.objects(
            "flags",
            row.flags(),
            (json, flag) -> json.text("name", flag.name()).text("detail", flag.detail()))
        .objects("build_errors", row.buildErrors(), FeedbackJson::writeBuildError)
        .objects("tests", row.tests(), StudentJson::writeTest)
        .map(
            "sources",
            row.sources(),
            (json, source) ->
                json.object(source.getKey(), source.getValue(), FeedbackJson::writeExcerpt));
  }

  static void writeGrade(JsonOut out, Optional<Grade> grade) throws IOException {
    out.decimal("score", grade.map(Grade::score).orElse(null))
        .decimal("percent", grade.map(Grade::percent).orElse(null));
    if (grade.isPresent()) {
      Grade known = grade.get();
      out.text("variant", known.variant())
          .decimal("bonus", known.bonus())
          .decimal("penalty", known.penalty())
          .number("days_late", known.daysLate())
          .decimal("adjustment", known.adjustment())
          .objects(
              "adjustments",
              known.adjustments(),
              (json, one) -> json.decimal("points", one.points()).text("reason", one.reason()))
          .map(
              "groups",
              known.groups(),
              (json, group) -> json.decimal(group.getKey(), group.getValue()));
    }
  }

  /** What anyone may see of a test. */
  static JsonOut writeVerdict(JsonOut out, TestResult test) throws IOException {
    return out.text("test", test.test())
        .text("verdict", test.verdict().label())
        .decimal("points", test.points())
        .decimal("max", test.max());
  }

  static JsonOut writeUsage(JsonOut out, TestResult test) throws IOException {
    return out.number("time_ms", test.timeMs()).number("memory_kib", test.memoryKib());
  }

  private static void writeTest(JsonOut out, TestResult test) throws IOException {
    writeUsage(writeVerdict(out, test), test)
        .optional("feedback", test.feedback(), FeedbackJson::write);
  }

  StudentResult read(JsonIn in) {
    return new StudentResult(
        new Student(in.text("student"), in.text("name")),
        in.label("status", Status.class),
        in.text("reason"),
        in.text("language"),
        in.has("score") ? Optional.of(readGrade(in)) : Optional.empty(),
        in.objects("tests", this::readTest),
        in.objects("build_errors", FeedbackJson::readBuildError),
        in.objects("flags", flag -> new Flag(flag.text("name"), flag.text("detail"))),
        in.map("sources", (sources, path) -> FeedbackJson.readExcerpt(sources.object(path))));
  }

  private static Grade readGrade(JsonIn in) {
    return new Grade(
        in.decimal("score"),
        in.decimal("percent"),
        in.text("variant"),
        in.decimal("bonus"),
        in.decimal("penalty"),
        in.integer("days_late"),
        in.decimal("adjustment"),
        in.objects("adjustments", one -> new Adjustment(one.decimal("points"), one.text("reason"))),
        in.map("groups", JsonIn::decimal));
  }

  private TestResult readTest(JsonIn in) {
    return new TestResult(
        share(String.class, in.text("test")),
        in.label("verdict", Verdict.class),
        share(BigDecimal.class, in.decimal("points")),
        share(BigDecimal.class, in.decimal("max")),
        in.number("time_ms"),
        in.number("memory_kib"),
        in.optional("feedback", feedback -> share(Feedback.class, FeedbackJson.read(feedback))));
  }

  private <T> T share(Class<T> type, T value) {
    if (shared.size() > SHARED_LIMIT) {
      shared.clear();
    }
    return type.cast(shared.computeIfAbsent(value, Function.identity()));
  }
}
