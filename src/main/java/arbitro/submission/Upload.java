package arbitro.submission;

import arbitro.model.cohort.Flag;
import arbitro.model.cohort.Student;
import arbitro.model.cohort.Work;
import arbitro.submission.files.Collector;
import arbitro.submission.files.Node;
import java.util.List;

/**
 * What one student or group handed in, as the names of the entries tell it.
 *
 * @param student who it is when no roster says better
 * @param number the LMS's id of the student or the group; empty when there is none
 * @param markedLate the LMS says that it is late
 */
record Upload(
    Student student, String number, List<Node> entries, boolean markedLate, List<Flag> flags) {
  Work read() {
    return Collector.collect(student.id(), () -> entries);
  }
}
