/** The command line: turns arguments into calls, and results into output and exit codes. */
package arbitro.cli;
