/** Which submissions resemble each other, and where. */
package arbitro.model.similarity;
