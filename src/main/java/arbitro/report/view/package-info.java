/** What the terminal, the pages and the tables share: who may see what, and in which words. */
package arbitro.report.view;
