/** Measures a battery with mutants of the reference, and with generated inputs on a real class. */
package arbitro.analysis.audit;
