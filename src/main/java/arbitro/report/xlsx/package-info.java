/** The grades as a workbook, which a double click opens alike in every locale. */
package arbitro.report.xlsx;
