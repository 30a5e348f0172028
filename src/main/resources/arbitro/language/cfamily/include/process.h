/* Programs include it for exit and system. */
#include <stdlib.h>
