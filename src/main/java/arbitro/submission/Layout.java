package arbitro.submission;

import arbitro.model.Labelled;

/** How the entries of a class's folder or archive map to students. */
public enum Layout implements Labelled {
  /** Whichever of the others the names show. */
  AUTO,
  /** One entry for each student. */
  PLAIN,
  MOODLE,
  CANVAS
}
