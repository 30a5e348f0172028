/** Ranks pairs of submissions by the token sequences that they share and the class does not. */
package arbitro.analysis.similarity;
