package arbitro.cli;

import java.util.List;

/** The table of commands. */
final class Commands {
  private Commands() {}

  /** Every command, in the order of the help. */
  static List<String> names() {
    return List.of(
        "grade",
        "check",
        "run",
        "expected",
        "new",
        "verify",
        "audit",
        "similarity",
        "pack",
        "merge",
        "doctor",
        "autograde");
  }

  /** Reading a command's annotations is slow, so only the one that is asked for is loaded. */
  static Action create(String name) {
    return switch (name) {
      case "grade" -> new GradeCommand();
      case "check" -> new CheckCommand();
      case "run" -> new RunCommand();
      case "expected" -> new ExpectedCommand();
      case "new" -> new NewCommand();
      case "verify" -> new VerifyCommand();
      case "audit" -> new AuditCommand();
      case "pack" -> new PackCommand();
      case "autograde" -> new AutogradeCommand();
      case "merge" -> new MergeCommand();
      case "similarity" -> new SimilarityCommand();
      case "doctor" -> new DoctorCommand();
      default -> throw new IllegalArgumentException(name);
    };
  }
}
