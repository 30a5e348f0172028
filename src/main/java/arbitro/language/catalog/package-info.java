/** The table of languages, and the way from a folder of files to a program in one of them. */
package arbitro.language.catalog;
