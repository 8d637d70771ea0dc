/* Linked with tests/fixtures/panics.rs. */
#include <nim.h>

#include "check.h"

nim_status nim_panic(void);

int main(void) {
    CHECK(nim_panic() == NIM_ERR_INTERNAL);
    puts("ok");
    return 0;
}
