package arbitro.language.catalog;

import arbitro.language.support.MachineCode;
import arbitro.language.support.Names;
import arbitro.language.support.Project;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import java.util.Arrays;
import java.util.Set;

/** Leaves out what an editor, an archiver or an earlier build left among a program's files. */
final class Strays {
  private static final Set<String> FOLDERS =
      Set.of(
          Project.PRIVATE,
          "__macosx",
          "__pycache__",
          ".git",
          ".idea",
          ".vs",
          ".vscode",
          ".venv",
          ".ipynb_checkpoints",
          ".history",
          "cmakefiles",
          "site-packages");
  private static final Set<String> PRODUCTS =
      Set.of(
          ".o", ".a", ".so", ".exe", ".dll", ".gch", ".pch", ".class", ".jar", ".pyc", ".pdb",
          ".ilk");

  private Strays() {}

  static FileTree removedFrom(FileTree files) {
    return files.filter(path -> !isStray(path, files.get(path).orElseThrow()));
  }

  private static boolean isStray(String path, Blob content) {
    String suffix = FileTree.suffixOf(path);
    return FileTree.nameOf(path).startsWith("._")
        || Arrays.stream(Names.folded(Names.folderOf(path)).split("/", -1))
            .anyMatch(FOLDERS::contains)
        || PRODUCTS.contains(suffix)
        || ((suffix.isEmpty() || suffix.equals(".out")) && MachineCode.isProgram(content));
  }
}
