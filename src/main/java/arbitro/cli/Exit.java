package arbitro.cli;

/** The exit codes that scripts rely on. A higher one outranks a lower. */
final class Exit {
  static final int DONE = 0;
  static final int FAILURES = 1;
  static final int BAD_INPUT = 2;
  static final int JUDGE_ERROR = 3;

  private Exit() {}
}
