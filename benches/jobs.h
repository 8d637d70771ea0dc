/* The twelve games that split heaps, and how far each is computed. */
#ifndef JOBS_H
#define JOBS_H

#include <stdint.h>

typedef struct {
    const char *code;
    uint64_t heap;
} job;

enum { HEADLINE_JOBS = 4, JOBS = 12 };
static const job jobs[JOBS] = {{"0.16", 500000},   {"0.127", 90000}, {"0.6", 500000},  {"0.007", 60000},
                               {"0.354", 1000000}, {"0.56", 200000}, {"0.14", 200000}, {"0.161", 200000},
                               {"0.774", 100000},  {"0.64", 100000}, {"0.04", 40000},  {"0.3737", 50000}};

#endif
