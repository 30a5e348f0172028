/** Replaces files and folders so that a reader finds the old or the new one, whole. */
package arbitro.report.store;
