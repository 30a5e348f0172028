package arbitro.model;

/** A human language in which students can read their feedback. */
public enum Lang implements Labelled {
  EN,
  IT
}
