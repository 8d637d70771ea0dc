/* Linked with libnim.a before libm: Rust's runtime has a sqrt of its own, which sets no errno. */
#include <errno.h>
#include <math.h>
#include <nim.h>

#include "check.h"

int main(void) {
    volatile double negative = -1;
    CHECK(nim_can_win(1));
    errno = 0;
    CHECK(isnan(sqrt(negative)));
    CHECK(errno == EDOM);
    puts("ok");
    return 0;
}
