package arbitro.submission.files;

import arbitro.model.FileTree;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a file is, by its name. An exercise can declare languages, so unknown suffixes are source.
 */
public enum FileKind {
  SOURCE,
  ARCHIVE,
  /** Kept with a program, but no program on its own: notes, data, headers, build files. */
  COMPANION,
  /** Of no use to a build or a run: compiled code, office documents, media. */
  STRAY;

  private static final Pattern ARCHIVE_SUFFIX =
      Pattern.compile("(?i)(?<=.)\\.((tar\\.)?(gz|bz2|xz|zst)|tar|tgz|tbz2?|txz|zip|jar|7z|rar)$");
  private static final Set<String> STRAYS =
      suffixes(
          "class o a so dll dylib exe pdb ilk pch gch pyc pyo pdf doc docx odt rtf pages xls xlsx"
              + " ods ppt pptx odp png jpg jpeg gif heic mp3 mp4 mov mkv avi iso dmg msi lnk");
  private static final Set<String> COMPANIONS =
      suffixes(
          "txt md rst tex html htm log csv tsv json xml yaml yml toml ini cfg properties in out ans"
              + " dat bin bak h hh hpp hxx mk cmake gradle iml cbp dev layout depend sln vcxproj"
              + " filters user bat cmd mf url");
  private static final Set<String> LANGUAGES =
      suffixes(
          "c cc cpp cxx c++ java py pyw py3 adb asm clj cs dart erl ex exs f f90 go hs jl js kt lisp"
              + " lua m ml pas php pl r rb rkt rs s scala scm swift ts zig");

  /** Whether the suffix is a programming language's, and not merely unknown. */
  static boolean isSurelySource(String name) {
    return LANGUAGES.contains(FileTree.suffixOf(name));
  }

  public static FileKind of(String name) {
    String suffix = FileTree.suffixOf(name);
    if (ARCHIVE_SUFFIX.matcher(name).find()) {
      return ARCHIVE;
    }
    if (STRAYS.contains(suffix)) {
      return STRAY;
    }
    return suffix.isEmpty() || COMPANIONS.contains(suffix) ? COMPANION : SOURCE;
  }

  /** The name less its suffix, where {@code .tar.gz} is one suffix. */
  public static String stem(String name) {
    Matcher archive = ARCHIVE_SUFFIX.matcher(name);
    int dot = archive.find() ? archive.start() : name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name;
  }

  private static Set<String> suffixes(String words) {
    return Stream.of(words.split(" ")).map(word -> "." + word).collect(Collectors.toSet());
  }
}
