/** Runs Steps under limits and confinement. No other package starts a student's program. */
package arbitro.sandbox;
