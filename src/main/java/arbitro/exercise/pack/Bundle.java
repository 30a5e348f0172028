package arbitro.exercise.pack;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Lang;
import arbitro.model.Message;
import arbitro.model.Text;
import arbitro.model.spec.Exercise;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/**
 * An exercise and the judge, ready to be zipped.
 *
 * @param exercise the tests that it holds
 */
public record Bundle(Exercise exercise, FileTree files) {
  private static final String RESOURCES = "arbitro/pack/";

  /** The self-check kit, in one folder: the statement and the visible tests. */
  public static Bundle forStudents(Exercise prepared, Blob judge, Lang lang) {
    Exercise visible = Visible.partOf(prepared);
    String options = lang == Lang.EN ? "" : "--lang " + lang.label() + " ";
    FileTree kit =
        Statement.in(prepared.folder())
            .under(core(visible, judge))
            .with(
                "README.txt",
                Blob.of(Message.of("kit.readme", prepared.title(), exampleFile(prepared)).in(lang)))
            .with("check", script("check", options, "\n"))
            .with("check.cmd", script("check.cmd", options, "\r\n"));
    return new Bundle(visible, kit.movedTo(new Namer().name(prepared.name())));
  }

  /** Gradescope's autograder, with every test. */
  public static Bundle forGradescope(Exercise prepared, Blob judge, Lang lang, boolean reveal) {
    String options = "--lang " + lang.label() + (reveal ? " --reveal " : " ");
    return new Bundle(
        prepared,
        core(prepared, judge)
            .with("setup.sh", script("setup.sh", "", "\n"))
            .with("run_autograder", script("run_autograder", options, "\n")));
  }

  /** Writes the zip, in which the scripts are executable. The stream stays open. */
  public void zip(OutputStream out) throws IOException {
    ZipArchiveOutputStream zip = new ZipArchiveOutputStream(new BufferedOutputStream(out));
    for (Map.Entry<String, Blob> file : files.files().entrySet()) {
      ZipEntries.add(zip, file.getKey(), file.getValue());
    }
    zip.finish();
    zip.flush();
  }

  /** A name for the student's file, in the first language that the exercise accepts. */
  private static String exampleFile(Exercise exercise) {
    return switch (exercise.languages().stream().findFirst().orElse("c")) {
      case "c" -> "main.c";
      case "cpp" -> "main.cpp";
      case "java" -> "Main.java";
      case "python" -> "main.py";
      default -> "FILE";
    };
  }

  private static FileTree core(Exercise exercise, Blob judge) {
    return ExerciseWriter.write(exercise).movedTo("exercise").with("arbitro.jar", judge);
  }

  private static Blob script(String name, String options, String lineEnd) {
    return Blob.of(
        Text.clean(Blob.resource(RESOURCES + name).bytes())
            .replace("{options}", options)
            .replace("\n", lineEnd));
  }
}
