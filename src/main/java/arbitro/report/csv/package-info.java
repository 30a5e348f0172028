/** The tables that spreadsheets and scripts read. */
package arbitro.report.csv;
