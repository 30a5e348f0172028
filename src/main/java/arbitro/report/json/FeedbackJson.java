package arbitro.report.json;

import arbitro.model.result.BuildError;
import arbitro.model.result.Difference;
import arbitro.model.result.Excerpt;
import arbitro.model.result.Feedback;
import java.io.IOException;

/** Feedback and its parts, in both directions. */
final class FeedbackJson {
  private FeedbackJson() {}

  static void write(JsonOut out, Feedback feedback) throws IOException {
    writeForStudent(out, feedback);
    out.text("behaviour", feedback.behaviour());
  }

  static void writeForStudent(JsonOut out, Feedback feedback) throws IOException {
    out.text("message", feedback.message())
        .texts("notes", feedback.notes())
        .optional("difference", feedback.difference(), FeedbackJson::writeDifference)
        .optional("errors", feedback.errors(), FeedbackJson::writeExcerpt)
        .optional("shrunk", feedback.shrunk(), FeedbackJson::writeShrunk);
  }

  static Feedback read(JsonIn in) {
    return new Feedback(
        in.text("message"),
        in.texts("notes"),
        in.optional("difference", FeedbackJson::readDifference),
        in.optional("errors", FeedbackJson::readExcerpt),
        in.text("behaviour"),
        in.optional("shrunk", FeedbackJson::readShrunk));
  }

  static void writeExcerpt(JsonOut out, Excerpt excerpt) throws IOException {
    out.text("text", excerpt.text())
        .number("first_line", excerpt.firstLine())
        .number("total_lines", excerpt.totalLines());
  }

  static Excerpt readExcerpt(JsonIn in) {
    return new Excerpt(in.text("text"), in.integer("first_line"), in.integer("total_lines"));
  }

  static void writeBuildError(JsonOut out, BuildError error) throws IOException {
    out.text("messages", error.messages())
        .texts("hints", error.hints())
        .texts("tests", error.tests())
        .flag("visible", error.visible());
  }

  static BuildError readBuildError(JsonIn in) {
    return new BuildError(
        in.text("messages"), in.texts("hints"), in.texts("tests"), in.flag("visible"));
  }

  private static void writeDifference(JsonOut out, Difference difference) throws IOException {
    out.text("file", difference.file())
        .optional("expected", difference.expected(), FeedbackJson::writeExcerpt)
        .object("actual", difference.actual(), FeedbackJson::writeExcerpt)
        .number("line", difference.line())
        .flag("strict", difference.strict());
  }

  private static Difference readDifference(JsonIn in) {
    return new Difference(
        in.text("file"),
        in.optional("expected", FeedbackJson::readExcerpt),
        readExcerpt(in.object("actual")),
        in.integer("line"),
        in.flag("strict"));
  }

  private static void writeShrunk(JsonOut out, Feedback.Shrunk shrunk) throws IOException {
    out.object("input", shrunk.input(), FeedbackJson::writeExcerpt)
        .text("message", shrunk.message())
        .optional("difference", shrunk.difference(), FeedbackJson::writeDifference);
  }

  private static Feedback.Shrunk readShrunk(JsonIn in) {
    return new Feedback.Shrunk(
        readExcerpt(in.object("input")),
        in.text("message"),
        in.optional("difference", FeedbackJson::readDifference));
  }
}
