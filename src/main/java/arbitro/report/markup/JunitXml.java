package arbitro.report.markup;

import arbitro.model.result.Feedback;
import arbitro.model.result.Results;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import arbitro.model.result.TestResult;
import arbitro.report.view.Printable;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** {@code junit.xml}, for CI systems: a suite for each student and a case for each test. */
public final class JunitXml {
  private static final String FAILURE = "failure";
  private static final String ERROR = "error";
  private static final String SKIPPED = "skipped";

  /**
   * One test case.
   *
   * @param element what JUnit calls the way it ended; empty when it passed
   */
  private record Entry(String name, String element, String type, String message, long millis) {}

  private JunitXml() {}

  public static void write(Results results, Writer out) throws IOException {
    Map<String, Integer> totals = new HashMap<>();
    results.students().forEach(row -> count(entries(row), totals));
    String exercise = results.exercise().name();
    Iterator<Fields> suites =
        results.students().stream().map(row -> suite(exercise, row)).iterator();
    Templates.write(
        "junit.xml", withCounts(totals).with("exercise", exercise).with("suites", suites), out);
  }

  private static Fields suite(String exercise, StudentResult row) {
    List<Entry> entries = entries(row);
    List<Fields> cases = new ArrayList<>();
    long millis = 0;
    for (Entry entry : entries) {
      millis += entry.millis();
      cases.add(
          new Fields()
              .with("name", entry.name())
              .with("time", seconds(entry.millis()))
              .with("element", entry.element())
              .with("type", entry.element().equals(SKIPPED) ? "" : entry.type())
              .with(
                  "message",
                  entry.message().isEmpty() ? entry.type() : Printable.line(entry.message())));
    }
    return withCounts(count(entries, new HashMap<>()))
        .with("student", row.student().id())
        .with("classname", exercise + "." + row.student().id())
        .with("time", seconds(millis))
        .with("cases", cases);
  }

  private static List<Entry> entries(StudentResult row) {
    List<Entry> entries = new ArrayList<>();
    for (TestResult test : row.tests()) {
      String element =
          switch (test.verdict()) {
            case ACCEPTED -> "";
            case SKIPPED -> SKIPPED;
            case JUDGE_ERROR -> ERROR;
            default -> FAILURE;
          };
      String type = element.isEmpty() ? "" : test.verdict().label();
      entries.add(
          new Entry(
              test.test(),
              element,
              type,
              test.feedback().map(Feedback::message).orElse(""),
              test.timeMs()));
    }
    if (entries.isEmpty() && row.status() != Status.GRADED) {
      // An empty suite would look like a pass.
      entries.add(
          new Entry(
              "submission",
              row.status() == Status.MISSING ? SKIPPED : ERROR,
              row.status().label(),
              row.reason(),
              0));
    }
    return entries;
  }

  private static Map<String, Integer> count(List<Entry> entries, Map<String, Integer> counts) {
    for (Entry entry : entries) {
      counts.merge(entry.element(), 1, Integer::sum);
    }
    return counts;
  }

  private static Fields withCounts(Map<String, Integer> counts) {
    return new Fields()
        .with("tests", counts.values().stream().mapToInt(Integer::intValue).sum())
        .with("failures", counts.getOrDefault(FAILURE, 0))
        .with("errors", counts.getOrDefault(ERROR, 0))
        .with("skipped", counts.getOrDefault(SKIPPED, 0));
  }

  private static String seconds(long millis) {
    return BigDecimal.valueOf(millis, 3).toPlainString();
  }
}
