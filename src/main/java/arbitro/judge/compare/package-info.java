/** The built-in comparisons: pure functions from two outputs to where they part, and why. */
package arbitro.judge.compare;
