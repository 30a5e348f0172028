/** Reads CSV files as spreadsheets save them, with the numbers and dates that people type in. */
package arbitro.submission.sheet;
