/**
 * Builds and runs programs with commands that an exercise gives, in a built-in language or a
 * further one.
 */
package arbitro.language.custom;
