package arbitro.submission.roster;

import arbitro.model.cohort.Student;
import arbitro.submission.sheet.Cell;
import java.util.List;

/**
 * One student of a roster.
 *
 * @param number the LMS's own id, which its downloads carry; empty in a plain roster
 * @param aliases whatever else names this student alone, such as an email address
 * @param groups the cells of the row that may name the student's group
 * @param submitted when the work came in; empty when unknown
 * @param extension a length of time, or a later deadline; empty for none
 */
public record Enrolment(
    Student student,
    String number,
    List<String> aliases,
    List<String> groups,
    Cell submitted,
    Cell extension) {}
