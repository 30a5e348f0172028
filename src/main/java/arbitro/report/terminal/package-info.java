/** Reports as text for a terminal of a given width, with or without colour. */
package arbitro.report.terminal;
