/** Packs an exercise with the judge, to run elsewhere: as a student's kit or as an autograder. */
package arbitro.exercise.pack;
