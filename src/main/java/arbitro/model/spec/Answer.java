package arbitro.model.spec;

import arbitro.model.Blob;
import arbitro.model.FileTree;

/** The expected standard output, and the expected content of the test's output files. */
public record Answer(Blob output, FileTree files) {
  public static final Answer NONE = new Answer(Blob.EMPTY, FileTree.EMPTY);
}
