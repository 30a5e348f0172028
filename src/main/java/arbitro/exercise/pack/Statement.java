package arbitro.exercise.pack;

import arbitro.exercise.disk.DataFiles;
import arbitro.exercise.disk.Folders;
import arbitro.model.FileTree;
import arbitro.model.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The files of an exercise that are written for students to read. */
final class Statement {
  private static final Pattern HANDOUT =
      Pattern.compile(
          "(?i)(problem_)?statement([._-]\\w\\w)?(\\.(md|pdf|html|txt|tex))?|attachments");
  private static final Pattern PICTURE =
      Pattern.compile("(?i)!\\[[^\\]]*]\\((?:\\./)?([\\w/.-]+\\.(png|jpe?g|gif|svg))[ )]");

  private Statement() {}

  static FileTree in(Path folder) {
    FileTree files = FileTree.EMPTY;
    for (Path entry : Folders.list(folder)) {
      if (HANDOUT.matcher(Folders.name(entry)).matches()) {
        FileTree read = Folders.tree(entry, DataFiles::verbatim);
        files = files.under(Files.isDirectory(entry) ? read.movedTo(Folders.name(entry)) : read);
      }
    }
    String text =
        files.get("statement.md").map(statement -> Text.decode(statement.bytes())).orElse("");
    for (String picture : PICTURE.matcher(text).results().map(link -> link.group(1)).toList()) {
      if (FileTree.isSafe(picture) && Files.isRegularFile(folder.resolve(picture))) {
        files = files.with(picture, DataFiles.verbatim(folder.resolve(picture)));
      }
    }
    // An ICPC package may keep its editorial beside its statement.
    return files.filter(path -> !path.matches("(?i)(.*/)?(solution|editorial).*"));
  }
}
