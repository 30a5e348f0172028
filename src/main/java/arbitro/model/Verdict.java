package arbitro.model;

/** How one test ended. */
public enum Verdict implements Labelled {
  ACCEPTED,
  WRONG_ANSWER,
  WRONG_FORMAT,
  TIME_LIMIT,
  MEMORY_LIMIT,
  OUTPUT_LIMIT,
  RUNTIME_ERROR,
  MEMORY_ERROR,
  COMPILE_ERROR,
  SKIPPED,
  JUDGE_ERROR
}
