/** Python 3: finding a real interpreter, checking syntax, and reading tracebacks. */
package arbitro.language.python;
