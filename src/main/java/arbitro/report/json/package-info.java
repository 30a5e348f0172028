/** Results as JSON: {@code results.json} in both directions, and {@code check --json}. */
package arbitro.report.json;
