/** Plain values that every other package may use: files, numbers, verdicts and messages. */
package arbitro.model;
