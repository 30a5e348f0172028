/**
 * Finished results as plain, bounded data. Every report is a function of these and nothing else.
 */
package arbitro.model.result;
