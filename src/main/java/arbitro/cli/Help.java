package arbitro.cli;

/** Descriptions that several commands share. */
final class Help {
  static final String EXERCISE =
      "An exercise's folder, a folder of tests, an ICPC package, or a name in ./reference.";
  static final String SUBMISSIONS =
      "A folder or an archive with one entry for each student (default: submissions/<exercise>).";

  private Help() {}
}
