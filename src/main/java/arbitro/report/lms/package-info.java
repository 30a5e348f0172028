/** The files that an LMS imports: its own sheet with the grades in it, and the students' pages. */
package arbitro.report.lms;
