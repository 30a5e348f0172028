/** Java: a warm compiler, quick JVMs, stack traces, and JUnit classes as tests. */
package arbitro.language.jvm;
