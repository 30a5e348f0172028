/** Writes a class's report folder and the gradebook. Every report is a function of the results. */
package arbitro.report;
