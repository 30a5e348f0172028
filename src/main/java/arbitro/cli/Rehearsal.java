package arbitro.cli;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.sandbox.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Grades a tiny class and checks a program, so that the launcher can archive the classes that real
 * commands load. Its results are thrown away.
 */
public final class Rehearsal {
  private static final String PROGRAM =
      "#include <stdio.h>\nint main(void) { puts(\"%s\"); return 0; }\n";

  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    Main.configureJvm();
    Path folder = Scratch.newFolder("rehearsal");
    FileTree.of(
            Map.of(
                "e/exercise.yaml",
                    Blob.of(
                        "format: 1\ntitle: e\ncompare: lines\nlimits: {time: 1s, memory: 64MiB}\ngroups:\n  g: {points: 1, visible: true}\n"),
                "e/tests/g/1.in", Blob.of("1\n"),
                "e/tests/g/1.out", Blob.of("1\n"),
                "e/tests/g/2.in", Blob.of("1\n"),
                "e/solution/s.c", Blob.of(PROGRAM.formatted("1")),
                "pinned/1.in", Blob.of("1\n"),
                "pinned/1.out", Blob.of("1\n"),
                "class/right.c", Blob.of(PROGRAM.formatted("1")),
                "class/wrong/w.c", Blob.of(PROGRAM.formatted("2")),
                "class/broken.c", Blob.of(PROGRAM.formatted("\""))))
        .writeTo(folder);
    Context context =
        new Context(
            folder,
            Map.of("ARBITRO_CACHE", "cache"),
            InputStream.nullInputStream(),
            System.out,
            System.err,
            Set.of());
    for (String command :
        List.of(
            "grade e class",
            "grade e class",
            "check e class/wrong",
            "check pinned class/right.c",
            "check e class/right.c --json")) {
      Main.run(context, command.split(" ", -1));
    }
  }
}
