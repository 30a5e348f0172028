package arbitro.report.markup;

import arbitro.model.Verdict;
import arbitro.model.result.Status;

/** How a verdict looks: a letter that tells it without colour, and a CSS class for the colour. */
record Badge(String letter, String tone) {
  static Badge of(Verdict verdict) {
    return switch (verdict) {
      case ACCEPTED -> new Badge("✓", "good");
      case WRONG_ANSWER -> new Badge("W", "bad");
      case WRONG_FORMAT -> new Badge("F", "bad");
      case TIME_LIMIT -> new Badge("T", "warn");
      case MEMORY_LIMIT -> new Badge("M", "warn");
      case OUTPUT_LIMIT -> new Badge("O", "warn");
      case RUNTIME_ERROR -> new Badge("R", "other");
      case MEMORY_ERROR -> new Badge("E", "other");
      case COMPILE_ERROR -> new Badge("C", "other");
      case SKIPPED -> new Badge("–", "idle");
      case JUDGE_ERROR -> new Badge("!", "warn");
    };
  }

  static String toneOf(Status status) {
    return switch (status) {
      case GRADED -> "good";
      case MISSING -> "idle";
      case UNREADABLE, JUDGE_ERROR -> "warn";
      case COMPILE_ERROR -> "other";
      case GATE_FAILED -> "bad";
    };
  }
}
