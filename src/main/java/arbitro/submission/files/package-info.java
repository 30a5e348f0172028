/**
 * Turns untrusted folders and archives into programs: nothing is followed out of them, and nothing
 * is read past a limit.
 */
package arbitro.submission.files;
