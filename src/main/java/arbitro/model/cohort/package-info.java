/** Who is in a class and what they handed in. */
package arbitro.model.cohort;
