/** ICPC problem packages, in the legacy and the 2025-09 version, put in terms of the model. */
package arbitro.exercise.icpc;
