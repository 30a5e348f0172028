/* Its functions are declared only for the sources that call them: see dev-cpp.h. */
