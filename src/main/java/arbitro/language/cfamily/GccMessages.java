package arbitro.language.cfamily;

import arbitro.language.support.Diagnostics;
import arbitro.language.support.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Picks the first errors out of what gcc, clang and their linkers print. */
final class GccMessages {
  private static final int NOTES_PER_ERROR = 2;
  private static final Pattern ERROR =
      Pattern.compile(
          "(?:^|: )(?:fatal )?[eE]rror: |undefined reference|multiple definition|relocation truncated|cannot find |^Undefined symbols");
  private static final Pattern CONTEXT =
      Pattern.compile(
          ": (?:[Ii]n (?:\\w+ ){0,3}(?:function|constructor|destructor)\\b.*|At top level|At global scope):$|required from here$");
  private static final Pattern LINKER_FAILED =
      Pattern.compile("ld returned \\d+ exit status|linker command failed");
  private static final Pattern LINKER_NAME = Pattern.compile("^\\S*\\bld(?:\\.\\w+)?: ");
  private static final Pattern NO_MAIN =
      Pattern.compile("undefined reference to .(?:main|WinMain)'");
  private static final Pattern SECTION =
      Pattern.compile(":\\(\\.[\\w.]+(?:\\[\\w+])?\\+0x\\p{XDigit}+\\)");

  private static final Pattern OBJECT =
      Pattern.compile("(?<=\\.c|\\.cc|\\.cpp)\\.o(?=: )|(?<=; )\\S+\\.o:(?=\\S)");

  private final List<String> kept = new ArrayList<>();
  private String context = "";
  private int errors;
  private int notesLeft;
  private boolean keeping;

  private GccMessages() {}

  static boolean isFromLinker(String printed) {
    return LINKER_FAILED.matcher(printed).find();
  }

  /**
   * Each error with its quoted source and first notes. Warnings are left out: they did not fail it.
   */
  static List<String> firstErrors(String printed) {
    if (NO_MAIN.matcher(printed).find()) {
      return List.of("error: no source file has a main function (undefined reference to `main')");
    }
    GccMessages messages = new GccMessages();
    printed.lines().map(GccMessages::plain).forEach(messages::read);
    return messages.kept.isEmpty() ? printed.lines().toList() : messages.kept;
  }

  private static String plain(String line) {
    String bare =
        LINKER_NAME
            .matcher(line)
            .replaceFirst("")
            .replace(MainFunction.RENAMED, "main")
            .replace(Habits.PREFIX, "");
    return OBJECT.matcher(SECTION.matcher(bare).replaceAll("")).replaceAll("");
  }

  private void read(String line) {
    if (!line.startsWith(" ") || line.stripLeading().startsWith("from ")) {
      keeping = isWanted(line);
    }
    if (keeping) {
      kept.add(line);
    }
  }

  private boolean isWanted(String line) {
    if (CONTEXT.matcher(line).find()) {
      context = line.startsWith("/") ? context : line;
      return false;
    }
    if (line.contains(": note: ")) {
      return !line.startsWith("/") && !line.startsWith(Project.PRIVATE) && notesLeft-- > 0;
    }
    notesLeft = 0;
    if (line.contains(": warning: ")
        || !ERROR.matcher(line).find()
        || isFromLinker(line)
        || kept.contains(line)
        || ++errors > Diagnostics.ERRORS_SHOWN) {
      return false;
    }
    if (!context.isEmpty()) {
      kept.add(context);
      context = "";
    }
    notesLeft = NOTES_PER_ERROR;
    return true;
  }
}
