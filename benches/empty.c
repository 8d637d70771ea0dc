/* Built as a shared library: the cost of a call and nothing else. */
#include <stdint.h>

void empty(uint32_t n) { (void)n; }
