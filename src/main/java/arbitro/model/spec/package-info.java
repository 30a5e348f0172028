/** An exercise as data, with every inherited setting resolved, whatever format it was read from. */
package arbitro.model.spec;
