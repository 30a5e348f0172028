package arbitro.language.catalog;

import arbitro.language.support.Description;
import arbitro.language.support.Language;
import arbitro.language.support.Names;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Text;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.ToolchainSpec;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A program read as one language, under one spec.
 *
 * @param sources its own sources that count, under their own names, as UTF-8 with LF line ends
 * @param data its other files that count
 */
record Candidate(Language language, BuildSpec spec, FileTree sources, FileTree data) {
  static Candidate of(Language language, FileTree files, BuildSpec spec) {
    ToolchainSpec settings = settings(language, spec);
    Predicate<String> only = NamePattern.anyOf(settings.only());
    Set<String> provided = spec.overlayFor(language.description().id()).files().keySet();
    FileTree counted =
        files
            .filter(path -> settings.only().isEmpty() || only.test(path))
            .filter(NamePattern.anyOf(settings.ignore()).negate())
            .filter(path -> provided.stream().noneMatch(each -> replaces(each, path)));
    return split(language, counted, spec);
  }

  /** The exercise's own files for this language, sorted in the same way. */
  Candidate provided() {
    return split(language, spec.overlayFor(language.description().id()), spec);
  }

  ToolchainSpec settings() {
    return settings(language, spec);
  }

  /** The sources that are evidence of the language, as headers are not. */
  FileTree claimed() {
    return sources.filter(path -> language.claims(path, sources.get(path).orElseThrow()));
  }

  private static ToolchainSpec settings(Language language, BuildSpec spec) {
    return spec.toolchains().getOrDefault(language.description().id(), ToolchainSpec.DEFAULT);
  }

  private static boolean replaces(String provided, String own) {
    String ours = Names.folded(provided);
    String theirs = Names.folded(own);
    return Names.endsWith(theirs, ours) || Names.endsWith(ours, theirs);
  }

  private static Candidate split(Language language, FileTree files, BuildSpec spec) {
    Description about = language.description();
    Map<String, Blob> sources = new HashMap<>();
    files
        .files()
        .forEach(
            (path, content) -> {
              String suffix = FileTree.suffixOf(path);
              if ((about.suffixes().contains(suffix) || about.companions().contains(suffix))
                  && !Text.isBinary(content.bytes())) {
                // Old Windows editors close a file with Ctrl-Z.
                String text = Text.clean(content.bytes());
                Blob clean =
                    Blob.of(text.endsWith("\032") ? text.substring(0, text.length() - 1) : text);
                sources.put(path, clean.equals(content) ? content : clean);
              }
            });
    return new Candidate(
        language, spec, FileTree.of(sources), files.filter(path -> !sources.containsKey(path)));
  }
}
