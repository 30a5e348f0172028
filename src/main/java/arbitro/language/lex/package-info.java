/**
 * The one tokenizer, and what can be read off its tokens without a compiler. All of it accepts any
 * text, however broken, and takes time in proportion to its length.
 */
package arbitro.language.lex;
