package arbitro.language.support;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The folders in which programs are looked for by name. */
public record SearchPath(List<Path> folders) {
  public SearchPath {
    folders = List.copyOf(folders);
  }

  /** The user's PATH, less its relative entries, which could point into a submission. */
  public static SearchPath ofUser() {
    List<Path> folders = new ArrayList<>();
    for (String entry :
        Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1)) {
      if (new File(entry).isAbsolute() && new File(entry).isDirectory()) {
        folders.add(Path.of(entry));
      }
    }
    return new SearchPath(folders);
  }

  public SearchPath startingWith(Path folder) {
    return new SearchPath(Stream.concat(Stream.of(folder), folders.stream()).toList());
  }

  /** Every program with one of these names, the first name's first. */
  public Stream<Path> all(List<String> names) {
    return names.stream()
        .flatMap(name -> folders.stream().map(folder -> new File(folder.toFile(), name)))
        .map(file -> File.separatorChar == '\\' && !file.isFile() ? new File(file + ".exe") : file)
        .filter(file -> file.isFile() && file.canExecute())
        .map(File::toPath);
  }

  public Optional<Tool> find(List<String> names) {
    return all(names).findFirst().map(Tool::at);
  }
}
