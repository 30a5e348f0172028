package arbitro.judge;

import arbitro.model.spec.Answer;

/** Decides one test. Safe for many threads. */
public interface Judge {
  /**
   * Called once for each distinct answer that the exercise's variants expect.
   *
   * @throws arbitro.model.JudgeException when the fault is not the program's
   */
  Finding judge(Attempt attempt, Answer expected);
}
