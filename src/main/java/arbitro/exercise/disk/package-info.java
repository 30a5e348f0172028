/** An exercise's files as people really keep them: litter, letter case and Windows encodings. */
package arbitro.exercise.disk;
