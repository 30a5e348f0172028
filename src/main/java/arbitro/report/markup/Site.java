package arbitro.report.markup;

import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import arbitro.report.store.Draft;
import arbitro.report.view.PageNames;
import arbitro.report.view.Wording;
import java.io.IOException;

/** The pages of one class, which link to each other. Safe for many threads. */
public final class Site {
  private final Results results;
  private final PageNames names;
  private final Fragments fragments;

  public Site(Results results) {
    this.results = results;
    this.names = new PageNames(results);
    this.fragments = new Fragments(Wording.in(results.run().lang()));
  }

  /** Writes {@code index.html}. */
  public void writeClassPage(Draft draft) throws IOException {
    draft.write("index.html", out -> ClassPage.write(results, names, out));
  }

  /** Writes a student's own page, and the instructor's page about that student. */
  public void writePagesOf(StudentResult row, Draft draft) throws IOException {
    draft.write("students/" + names.file(row), StudentPage.render(results, row, fragments));
    draft.write(
        "review/" + names.file(row),
        StudentPage.renderReview(results, row, fragments, names.link(row)));
  }
}
