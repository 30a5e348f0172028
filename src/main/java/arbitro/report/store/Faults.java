package arbitro.report.store;

import arbitro.model.InputException;
import arbitro.model.JudgeException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;

/** Puts file system errors into words. */
public final class Faults {
  private Faults() {}

  public static String describe(IOException fault) {
    if (fault instanceof AccessDeniedException denied) {
      return "permission denied for " + denied.getFile();
    }
    if (fault instanceof FileAlreadyExistsException || fault instanceof NotDirectoryException) {
      return fault.getMessage() + " is a file, where a folder is needed";
    }
    return fault instanceof NoSuchFileException
        ? fault.getMessage() + " does not exist"
        : String.valueOf(fault.getMessage());
  }

  /** A place that can't be written is the user's mistake; a full disk is the machine's fault. */
  public static RuntimeException cannotWrite(Path target, IOException fault) {
    String message = "cannot write " + target + ": " + describe(fault);
    Path existing = target.toAbsolutePath();
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    boolean misplaced =
        fault instanceof AccessDeniedException
            || fault instanceof FileAlreadyExistsException
            || fault instanceof NotDirectoryException
            || !Files.isWritable(existing)
            || (!existing.equals(target.toAbsolutePath()) && !Files.isDirectory(existing));
    return misplaced
        ? new InputException(message + "; choose another folder with -o", fault)
        : new JudgeException(message + "; any earlier report is kept", fault);
  }
}
