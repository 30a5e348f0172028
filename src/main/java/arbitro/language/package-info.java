/** Knows programming languages: which one a program is in, how to build it and how to run it. */
package arbitro.language;
