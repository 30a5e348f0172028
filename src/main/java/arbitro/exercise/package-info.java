/** Reads an exercise from its folder, in any of the three formats, and checks that it is whole. */
package arbitro.exercise;
