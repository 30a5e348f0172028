package arbitro.report.json;

import arbitro.model.Lang;
import arbitro.model.result.ExerciseSummary;
import arbitro.model.result.ExerciseSummary.GroupSummary;
import arbitro.model.result.ExerciseSummary.TestSummary;
import arbitro.model.result.RunInfo;
import java.io.IOException;
import java.util.Map;

/** The exercise and the conditions of the run, in both directions. */
final class HeaderJson {
  private HeaderJson() {}

  static void writeExercise(JsonOut out, ExerciseSummary exercise) throws IOException {
    out.text("name", exercise.name())
        .text("title", exercise.title())
        .text("fingerprint", exercise.fingerprint())
        .decimal("max", exercise.max())
        .objects(
            "groups",
            exercise.groups(),
            (json, group) ->
                json.text("name", group.name())
                    .decimal("points", group.points())
                    .flag("gate", group.gate()))
        .objects("tests", exercise.tests(), HeaderJson::writeTest);
  }

  static ExerciseSummary readExercise(JsonIn in) {
    return new ExerciseSummary(
        in.text("name"),
        in.text("title"),
        in.text("fingerprint"),
        in.decimal("max"),
        in.objects(
            "groups",
            group ->
                new GroupSummary(group.text("name"), group.decimal("points"), group.flag("gate"))),
        in.objects("tests", HeaderJson::readTest));
  }

  static void writeRun(JsonOut out, RunInfo run) throws IOException {
    JsonOut.Members<Map.Entry<String, String>> text =
        (json, entry) -> json.text(entry.getKey(), entry.getValue());
    out.text("version", run.version())
        .text("sandbox", run.sandbox())
        .map("options", run.options(), text)
        .map("toolchains", run.toolchains(), text)
        .text("lang", run.lang().label())
        .flag("reveal", run.reveal())
        .optional(
            "shard",
            run.shard(),
            (json, shard) ->
                json.number("index", shard.index())
                    .number("count", shard.count())
                    .text("cohort", shard.cohort()));
  }

  static RunInfo readRun(JsonIn in) {
    return new RunInfo(
        in.text("version"),
        in.text("sandbox"),
        in.map("options", JsonIn::text),
        in.map("toolchains", JsonIn::text),
        in.label("lang", Lang.class),
        in.flag("reveal"),
        in.optional(
            "shard",
            shard ->
                new RunInfo.Shard(
                    shard.integer("index"), shard.integer("count"), shard.text("cohort"))));
  }

  static JsonOut writeInput(JsonOut out, TestSummary test) throws IOException {
    return out.texts("args", test.args())
        .optional("input", test.input(), FeedbackJson::writeExcerpt);
  }

  private static void writeTest(JsonOut out, TestSummary test) throws IOException {
    writeInput(
        out.text("id", test.id()).text("group", test.group()).flag("visible", test.visible()),
        test);
  }

  private static TestSummary readTest(JsonIn in) {
    return new TestSummary(
        in.text("id"),
        in.text("group"),
        in.flag("visible"),
        in.texts("args"),
        in.optional("input", FeedbackJson::readExcerpt));
  }
}
