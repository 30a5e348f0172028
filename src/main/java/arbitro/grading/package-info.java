/** Prepares a battery, evaluates programs on it, and scores the findings. */
package arbitro.grading;
