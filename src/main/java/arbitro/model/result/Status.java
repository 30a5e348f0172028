package arbitro.model.result;

import arbitro.model.Labelled;

/** How a student's grading ended. The first constant that holds is the one reported. */
public enum Status implements Labelled {
  MISSING,
  UNREADABLE,
  JUDGE_ERROR,
  COMPILE_ERROR,
  GATE_FAILED,
  GRADED
}
