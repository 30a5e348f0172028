/** Makes small faulty changes to a program, of the kinds that students make. */
package arbitro.analysis.mutation;
