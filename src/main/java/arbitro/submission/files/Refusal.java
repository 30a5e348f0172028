package arbitro.submission.files;

import arbitro.model.Lang;
import arbitro.model.Message;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Input that the judge will not read. The message is the reason, ready for a report. */
public final class Refusal extends IOException {
  private static final long serialVersionUID = 1;

  private final transient Message why;

  Refusal(Message why) {
    super(why.in(Lang.EN));
    this.why = why;
  }

  /** Why reading failed, in words for the instructor. */
  public static String reason(IOException failure) {
    return why(failure).in(Lang.EN);
  }

  static Message why(IOException failure) {
    if (failure instanceof Refusal refusal) {
      return refusal.why;
    }
    if (failure instanceof AccessDeniedException denied) {
      return Message.of("submission.denied", denied.getFile());
    }
    if (failure instanceof NoSuchFileException missing) {
      return Message.of("submission.absent", missing.getFile());
    }
    String words = failure.getMessage();
    return words == null ? Message.of("submission.unreadable") : Message.literal(words);
  }

  /** Decoders report damage with exceptions of every type; this gives them all one wording. */
  static Refusal damaged(String archive, Exception failure) {
    if (failure instanceof Refusal refusal) {
      return refusal;
    }
    Object detail =
        failure instanceof EOFException ? Message.of("submission.cut-short") : failure.getMessage();
    return new Refusal(
        failure instanceof IOException && detail != null
            ? Message.of("submission.corrupt-because", archive, detail)
            : Message.of("submission.corrupt", archive));
  }
}
