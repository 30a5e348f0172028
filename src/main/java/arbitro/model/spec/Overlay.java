package arbitro.model.spec;

import arbitro.model.FileTree;
import java.util.Map;

/**
 * A folder of files that the exercise lays over a program.
 *
 * @param path the folder, relative to the exercise
 * @param common its files for every language
 * @param byLanguage its subfolders named after a language
 * @param secret only hidden tests use it, so compiler messages that may quote it stay hidden too
 */
public record Overlay(
    String path, FileTree common, Map<String, FileTree> byLanguage, boolean secret) {
  public FileTree filesFor(String language) {
    return common.under(byLanguage.getOrDefault(language, FileTree.EMPTY));
  }
}
