/** Lines up expected and actual text and marks where they differ, for any medium. */
package arbitro.report.diff;
