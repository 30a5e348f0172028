package arbitro.analysis.similarity;

import arbitro.model.FileTree;
import java.util.List;

/** A submission's source files, and their grams less those of the code that was handed out. */
record Listing(FileTree files, List<Gram> grams) {
  static Listing of(String language, FileTree files, GivenCode given) {
    List<Gram> own =
        Grams.of(language, files).stream().filter(gram -> !given.has(language, gram)).toList();
    return new Listing(files, own);
  }
}
