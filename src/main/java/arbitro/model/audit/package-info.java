/** What an audit of a battery found, as plain data. */
package arbitro.model.audit;
