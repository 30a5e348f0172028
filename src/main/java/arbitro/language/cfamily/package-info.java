/** C and C++: their compilers, the habits of Windows programmers, and sanitizer reports. */
package arbitro.language.cfamily;
