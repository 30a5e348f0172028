package arbitro.submission.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Lang;
import arbitro.model.Limits;
import arbitro.model.Message;
import arbitro.model.Program;
import arbitro.model.Text;
import arbitro.model.Units;
import arbitro.model.cohort.Flag;
import arbitro.model.cohort.Work;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Reads one student's entries into a program, within the limits of {@link Quota}. */
public final class Collector {
  static final int SNIFFED_BYTES = 8192;
  private static final int NAMES_SHOWN = 3;
  private static final long BINARY_DATA_BYTES = Limits.MIB;
  // ELF, Windows, Mach-O, Java class and ar.
  private static final List<String> COMPILED =
      List.of("\177ELF", "MZ", "\u00cf\u00fa\u00ed\u00fe", "\u00ca\u00fe\u00ba\u00be", "!<arch>");

  private final Quota files = new Quota(Quota.FILES, Message.of("submission.files", Quota.FILES));
  private final Quota bytes =
      new Quota(Quota.BYTES, Message.of("submission.size", Units.showBytes(Quota.BYTES)));
  private final Quota visits =
      new Quota(Quota.ENTRIES, Message.of("submission.entries", Quota.ENTRIES));
  private final Budget budget = Budget.forSubmission();
  private final List<String> links = new ArrayList<>();
  private final List<String> strays = new ArrayList<>();
  private final List<String> unopened = new ArrayList<>();

  /** What one folder, or one archive, holds directly. */
  private record Found(Map<String, Blob> files, Map<String, Node.Leaf> archives) {}

  private Collector() {}

  /** Never fails on account of the entries: what cannot be read is {@link Work.Unreadable}. */
  public static Work collect(String origin, Node.Listing entries) {
    Collector collector = new Collector();
    try {
      return collector.work(origin, collector.read(entries.list(), 0));
    } catch (IOException e) {
      return new Work.Unreadable(Refusal.why(e));
    }
  }

  private Work work(String origin, FileTree tree) {
    List<Flag> flags = new ArrayList<>();
    if (!links.isEmpty()) {
      Message detail = Message.of("submission.links", Names.some(links, NAMES_SHOWN));
      if (!Trees.holdsSource(tree.files())) {
        return new Work.Unreadable(detail);
      }
      flags.add(new Flag("skipped-link", detail.in(Lang.EN)));
    }
    if (!unopened.isEmpty()) {
      flags.add(
          new Flag(
              "unopened-archive",
              "the loose source files were graded, and not " + Names.some(unopened, NAMES_SHOWN)));
    }
    if (!tree.isEmpty()) {
      return new Work.Readable(new Program(origin, tree), flags);
    }
    return strays.isEmpty()
        ? new Work.Missing()
        : new Work.Unreadable(Message.of("submission.no-source", Names.some(strays, NAMES_SHOWN)));
  }

  private FileTree read(List<Node> entries, int nesting) throws IOException {
    Found found = new Found(new TreeMap<>(), new TreeMap<>());
    for (Node entry : entries) {
      visit("", entry, found);
    }
    List<String> loose = Trees.sources(found.files()).toList();
    if (loose.stream().noneMatch(FileKind::isSurelySource)) {
      Map<String, Blob> packed = unpackAll(found.archives(), nesting);
      // A suffix that is unknown here may still be that of the course's language.
      Set<String> suffixes = loose.stream().map(FileTree::suffixOf).collect(Collectors.toSet());
      if (Trees.sources(packed).map(FileTree::suffixOf).noneMatch(suffixes::contains)) {
        packed.forEach((path, content) -> Trees.add(found.files(), path, content));
        return Trees.unwrapped(found.files());
      }
    }
    // Beside loose source an archive is a backup or a handout; mixing it in would break the build.
    found.archives().keySet().stream()
        .filter(path -> !path.endsWith(".jar"))
        .forEach(unopened::add);
    return Trees.unwrapped(found.files());
  }

  private Map<String, Blob> unpackAll(Map<String, Node.Leaf> archives, int nesting)
      throws IOException {
    Map<String, Blob> packed = new TreeMap<>();
    for (Map.Entry<String, Node.Leaf> archive : archives.entrySet()) {
      String path = archive.getKey();
      String folder =
          archives.size() > 1 ? FileKind.stem(path) : path.substring(0, path.lastIndexOf('/') + 1);
      unpack(archive.getValue(), nesting + 1)
          .files()
          .forEach(
              (inner, content) -> Trees.add(packed, Names.path(folder + "/" + inner), content));
    }
    return packed;
  }

  private FileTree unpack(Node.Leaf file, int nesting) throws IOException {
    if (nesting > Quota.ARCHIVE_DEPTH) {
      throw new Refusal(Message.of("submission.nested", Quota.ARCHIVE_DEPTH));
    }
    try (Archive archive = Archive.open(file, budget)) {
      FileTree content = read(archive.root().children(), nesting);
      if (content.isEmpty() && strays.isEmpty()) {
        strays.add("the empty archive " + file.name());
      }
      return content;
    }
  }

  private void visit(String parent, Node node, Found found) throws IOException {
    visits.spend(1);
    String path = Names.path(parent + "/" + node.name());
    if (path.length() > Quota.PATH_LENGTH
        || path.chars().filter(c -> c == '/').count() > Quota.FOLDER_DEPTH) {
      throw new Refusal(Message.of("submission.long-path", Quota.FOLDER_DEPTH, Quota.PATH_LENGTH));
    }
    if (node instanceof Node.Folder folder) {
      for (Node child : folder.children()) {
        visit(path, child, found);
      }
    } else if (node instanceof Node.Leaf file && !path.isEmpty()) {
      take(path, file, found);
    } else {
      links.add(path);
    }
  }

  private void take(String path, Node.Leaf file, Found found) throws IOException {
    FileKind kind = FileKind.of(file.name());
    if (kind == FileKind.ARCHIVE) {
      found.archives().put(path, file);
      return;
    }
    Optional<Blob> content = kind == FileKind.STRAY ? Optional.empty() : content(file);
    content.ifPresentOrElse(blob -> Trees.add(found.files(), path, blob), () -> strays.add(path));
  }

  /** Empty for a stray binary. Small binary files stay: they may be the program's data. */
  private Optional<Blob> content(Node.Leaf file) throws IOException {
    try (InputStream in = file.content().open()) {
      byte[] head = in.readNBytes(SNIFFED_BYTES);
      if (Text.isBinary(head) && (file.size() > BINARY_DATA_BYTES || isCompiled(head))) {
        return Optional.empty();
      }
      files.spend(1);
      bytes.spend(file.size());
      byte[] whole = Arrays.copyOf(head, (int) file.size());
      int read = Math.min(head.length, whole.length);
      // Reading on to the end is what makes an archive check its checksum.
      if (head.length + in.readNBytes(whole, read, whole.length - read) != whole.length
          || in.read() >= 0) {
        throw new Refusal(Message.of("submission.changed", file.name()));
      }
      return Optional.of(Blob.of(whole));
    }
  }

  private static boolean isCompiled(byte[] head) {
    return COMPILED.stream().anyMatch(new String(head, ISO_8859_1)::startsWith);
  }
}
