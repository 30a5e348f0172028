package arbitro.submission.files;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Input that the judge will not read. The message is the reason, ready for a report. */
public final class Refusal extends IOException {
  private static final long serialVersionUID = 1;

  Refusal(String reason) {
    super(reason);
  }

  /** Why reading failed, in words for a user. */
  public static String reason(IOException failure) {
    if (failure instanceof AccessDeniedException denied) {
      return "no permission to read " + denied.getFile();
    }
    if (failure instanceof NoSuchFileException missing) {
      return missing.getFile() + " does not exist";
    }
    return Objects.requireNonNullElse(failure.getMessage(), "it cannot be read");
  }

  /** Decoders report damage with exceptions of every type; this gives them all one wording. */
  static Refusal damaged(String archive, Exception failure) {
    if (failure instanceof Refusal refusal) {
      return refusal;
    }
    String detail = failure instanceof EOFException ? "it ends too soon" : failure.getMessage();
    boolean telling = failure instanceof IOException && detail != null;
    return new Refusal(archive + " is a corrupt archive" + (telling ? " (" + detail + ")" : ""));
  }
}
