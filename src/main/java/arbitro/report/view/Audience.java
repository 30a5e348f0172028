package arbitro.report.view;

/** Whom a report is for, which decides what it may show. */
public enum Audience {
  /** Sees everything. */
  INSTRUCTOR,
  /** Runs {@code check}: sees no hidden test, but must learn what is wrong with their machine. */
  SELF_CHECK,
  /** Is handed a page: sees no hidden test, and nothing of the faults of the instructor's judge. */
  STUDENT
}
