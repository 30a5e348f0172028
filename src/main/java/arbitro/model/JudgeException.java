package arbitro.model;

/** A fault of the judge, the machine or the exercise's own programs: never a student's zero. */
public final class JudgeException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public JudgeException(String message) {
    super(message);
  }

  public JudgeException(String message, Throwable cause) {
    super(message, cause);
  }
}
