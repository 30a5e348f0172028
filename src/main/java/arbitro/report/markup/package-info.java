/** The HTML pages and JUnit XML, all from templates that escape every value. */
package arbitro.report.markup;
