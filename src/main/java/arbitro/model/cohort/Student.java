package arbitro.model.cohort;

/**
 * A person, or a team that hands in together.
 *
 * @param name empty when only the id is known
 */
public record Student(String id, String name) {
  /** The name and the id, as a page shows them. */
  public String shown() {
    return name.isEmpty() || name.equals(id) ? id : name + " (" + id + ")";
  }
}
