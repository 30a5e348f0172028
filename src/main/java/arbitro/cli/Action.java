package arbitro.cli;

/** A command, once picocli has filled in its fields. */
interface Action {
  /** Does the work and gives the exit code. */
  int run(Context context);
}
