/**
 * What every language is made of: its description, its tools, and the Steps to build and run it.
 */
package arbitro.language.support;
