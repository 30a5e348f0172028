/* The header of compilers older than namespaces. */
#include <iostream>
using namespace std;
