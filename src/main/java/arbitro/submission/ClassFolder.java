package arbitro.submission;

import arbitro.model.InputException;
import arbitro.model.JudgeException;
import arbitro.submission.files.Archive;
import arbitro.submission.files.FileKind;
import arbitro.submission.files.Node;
import arbitro.submission.files.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the folder whose entries are the students', inside any archives and wrapper folders. */
final class ClassFolder implements AutoCloseable {
  private static final int MAX_WRAPPERS = 8;
  private static final Pattern PART_OF_A_PROGRAM =
      Pattern.compile("(?i)src|include|main\\.\\w+|makefile|pom\\.xml|.*\\.(h|hpp)");

  private final List<Archive> archives = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final String exercise;
  private final Set<String> known;

  /** {@code known} has the roster's ids. */
  ClassFolder(String exercise, Set<String> known) {
    this.exercise = exercise;
    this.known = known;
  }

  /** The entries, which can be read until this is closed. */
  List<Node> entries(Node root) throws IOException {
    if (!isContainer(root)) {
      throw new InputException(
          "it is neither a folder nor an archive of submissions; to try one program, use `arbitro check`");
    }
    Node folder = root;
    List<Node> entries = open(root, true);
    for (int depth = 0;
        depth < MAX_WRAPPERS && Download.detect(entries, known) == Layout.PLAIN;
        depth++) {
      List<Node> work = entries.stream().filter(Download::isWork).toList();
      Optional<List<Node>> inside =
          work.size() == 1 ? unwrap(work.get(0), folder) : Optional.empty();
      if (inside.isEmpty()) {
        break;
      }
      folder = work.get(0);
      entries = inside.get();
    }
    return entries;
  }

  /** What {@link #entries} could not be sure of. */
  List<String> warnings() {
    return warnings;
  }

  @Override
  public void close() {
    try {
      for (Archive archive : archives) {
        archive.close();
      }
    } catch (IOException e) {
      throw new JudgeException("cannot close the submissions: " + Refusal.reason(e), e);
    }
  }

  /** A lone entry is either a class of one or a wrapper around the class. */
  private Optional<List<Node>> unwrap(Node only, Node parent) {
    if (!isContainer(only) || known.contains(only.stem())) {
      return Optional.empty();
    }
    boolean packed = !archives.isEmpty() && only instanceof Node.Folder;
    List<Node> inside;
    try {
      inside = open(only, false);
    } catch (IOException e) {
      // A class of one, then, whose student is reported as unreadable.
      return Optional.empty();
    }
    if (Download.detect(inside, known) != Layout.PLAIN
        || inside.stream().anyMatch(entry -> known.contains(entry.stem()))) {
      return Optional.of(inside);
    }
    boolean named =
        Stream.of(parent.stem(), exercise, "submissions").anyMatch(only.stem()::equalsIgnoreCase);
    // Nobody packs a class of one, but zipping a folder puts that folder on top.
    boolean likely =
        named
            || (packed
                && (inside.size() > 1 || inside.stream().anyMatch(ClassFolder::isContainer)));
    boolean program =
        inside.stream().anyMatch(entry -> PART_OF_A_PROGRAM.matcher(entry.name()).matches());
    if (!likely || program || inside.isEmpty()) {
      return Optional.empty();
    }
    if (!named && inside.stream().noneMatch(ClassFolder::isContainer)) {
      warnings.add(
          "each file in the folder \""
              + only.name()
              + "\" is taken for a student's. If they are all one student's, give a --roster that lists that id");
    }
    return Optional.of(inside);
  }

  private List<Node> open(Node container, boolean whole) throws IOException {
    if (container instanceof Node.Leaf file) {
      Archive archive = whole ? Archive.ofClass(file) : Archive.ofSubmission(file);
      archives.add(archive);
      return archive.root().children();
    }
    return ((Node.Folder) container).children();
  }

  private static boolean isContainer(Node node) {
    return node instanceof Node.Folder
        || (node instanceof Node.Leaf && FileKind.of(node.name()) == FileKind.ARCHIVE);
  }
}
