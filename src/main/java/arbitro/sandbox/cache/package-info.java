/** Remembers the outcomes of Steps. Losing or damaging any of its files costs only time. */
package arbitro.sandbox.cache;
