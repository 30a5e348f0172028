/** Arbitro's own format: a folder with {@code exercise.yaml}. */
package arbitro.exercise.own;
