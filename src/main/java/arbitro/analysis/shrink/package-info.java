/** Reduces a failing input to a small one that fails alike, knowing nothing of its format. */
package arbitro.analysis.shrink;
