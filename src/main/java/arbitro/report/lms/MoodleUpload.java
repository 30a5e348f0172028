package arbitro.report.lms;

import arbitro.model.Blob;
import arbitro.model.Message;
import arbitro.model.ZipWriter;
import arbitro.model.cohort.LmsSheet;
import arbitro.model.result.Grade;
import arbitro.model.result.Results;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The two files that Moodle's assignment takes back. */
final class MoodleUpload {
  /** Starts the judge's sentence in a comment, so that the next grading replaces it and only it. */
  private static final String MARK = "Arbitro: ";

  private static final Pattern OWN_COMMENT =
      Pattern.compile("(<p>)?" + MARK + "[^<]*?\\.(?!\\d)(</p>)?");

  private MoodleUpload() {}

  /** The same sheet with grades and comments; the rows without a score stay as they were. */
  static Blob worksheet(Results results, LmsSheet.Moodle sheet) {
    Map<String, Grade> grades = Uploads.grades(results);
    List<List<String>> rows = new ArrayList<>(List.of(sheet.header()));
    for (LmsSheet.Row row : sheet.rows()) {
      List<String> cells = new ArrayList<>(row.cells());
      Grade grade = grades.get(row.student());
      if (grade != null) {
        // Moodle skips a grade above the maximum, and reads a decimal point in every language.
        cells.set(
            sheet.grade(),
            Uploads.scaled(grade, results.exercise(), sheet.max())
                .min(sheet.max())
                .toPlainString());
        sheet
            .comments()
            .ifPresent(column -> cells.set(column, comment(cells.get(column), grade, results)));
      }
      // Moodle's reader takes a backslash before a quote for an escape, and loses the row.
      cells.replaceAll(cell -> cell.replaceAll("\\\\(?=\"|$)", "&#92;"));
      rows.add(cells);
    }
    return Blob.of("\ufeff" + Uploads.csv(rows));
  }

  /** The page of each student who handed something in, unless the judge itself failed. */
  static Blob feedback(
      Results results, LmsSheet.Moodle sheet, Function<StudentResult, byte[]> page) {
    ZipWriter zip = new ZipWriter();
    for (StudentResult row : results.students()) {
      String folder = sheet.folders().get(row.student().id());
      if (folder != null && row.status() != Status.MISSING && row.status() != Status.JUDGE_ERROR) {
        zip.add(folder + "/feedback.html", page.apply(row));
      }
    }
    return zip.finish();
  }

  /** What a person wrote in the cell stays. */
  private static String comment(String before, Grade grade, Results results) {
    List<Message> parts = new ArrayList<>();
    parts.add(Message.of("lms.score", plain(grade.score()), plain(results.exercise().max())));
    if (grade.penalty().signum() > 0) {
      parts.add(Message.of("lms.penalty", plain(grade.penalty())));
    }
    if (grade.adjustment().signum() != 0) {
      parts.add(
          Message.of(
              "lms.adjustment",
              (grade.adjustment().signum() > 0 ? "+" : "") + plain(grade.adjustment())));
    }
    parts.add(Message.of("lms.details"));
    String own =
        MARK
            + parts.stream()
                .map(part -> part.in(results.run().lang()))
                .collect(Collectors.joining("; ", "", "."));
    String kept = OWN_COMMENT.matcher(before).replaceAll("").strip();
    return kept.isEmpty() ? own : kept + "<p>" + own + "</p>";
  }

  private static String plain(BigDecimal points) {
    return points.stripTrailingZeros().toPlainString();
  }
}
