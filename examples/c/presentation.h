/* Prints a misere quotient as a paper would: by generators and relations.
 *
 * A generator is the class of a heap that is no product of earlier ones. Every class is named by its
 * shortest word in the generators, the first in alphabetical order. Any other word has a part that is no
 * name though all of that part's own parts are, and a relation gives each such part's name. So the
 * relations turn every word into a name, and define the quotient.
 *
 * In Nim with heaps of 1 and 2, the generators are a and b, and the names are 1, a, b, ab, b^2 and ab^2.
 * The shortest words that are no names give the relations a^2 = 1 and b^3 = b. */
#ifndef PRESENTATION_H
#define PRESENTATION_H

#include <inttypes.h>
#include <nim.h>
#include <stdio.h>
#include <stdlib.h>

/* A word is its prefix, which is a name, and one more generator. Its generators never descend. */
typedef struct {
    uint64_t prefix, generator;
} word;

typedef struct {
    const nim_game *game;
    nim_quotient quotient;
    FILE *out;
    /* Each of these has room for every class. */
    uint64_t *lost, *generators, *generator_heaps;
    uint64_t *named; /* the classes that have a name, shortest first */
    word *names;     /* by class */
    bool *has_name;  /* by class */
    uint64_t generator_count, named_count;
} presentation;

static uint64_t class_of_heap(const presentation *p, uint64_t heap) {
    uint64_t found = 0;
    nim_game_class_of(p->game, &heap, 1, NULL, 0, &found);
    return found;
}

static uint64_t class_of_word(const presentation *p, word w) {
    uint64_t found = 0;
    nim_game_class_of(p->game, NULL, 0, (uint64_t[]){w.prefix, p->generators[w.generator]}, 2, &found);
    return found;
}

/* The heaps whose classes say it all: the preperiod and one period, or else all that are solved. */
static uint64_t heap_count(const presentation *p) {
    return p->quotient.period ? p->quotient.preperiod + p->quotient.period : p->quotient.reach + 1;
}

/* Names all that the generators so far make, breadth first. Class 0 has the empty word. */
static void name_classes(presentation *p) {
    for (uint64_t i = 0; i < p->quotient.order; i++) p->has_name[i] = i == 0;
    p->named_count = 1;
    for (uint64_t i = 0; i < p->named_count; i++) {
        for (word w = {p->named[i], p->names[p->named[i]].generator}; w.generator < p->generator_count; w.generator++) {
            const uint64_t product = class_of_word(p, w);
            if (p->has_name[product]) continue;
            p->has_name[product] = true;
            p->names[product] = w;
            p->named[p->named_count++] = product;
        }
    }
}

static void find_generators(presentation *p) {
    name_classes(p);
    for (uint64_t heap = 0; heap < heap_count(p); heap++) {
        if (p->has_name[class_of_heap(p, heap)]) continue;
        p->generator_heaps[p->generator_count] = heap;
        p->generators[p->generator_count++] = class_of_heap(p, heap);
        name_classes(p);
    }
}

static bool is_name(const presentation *p, word w) {
    const uint64_t product = class_of_word(p, w);
    return product != 0 && p->names[product].prefix == w.prefix && p->names[product].generator == w.generator;
}

/* The class of a word without one of its generators, counted from its end. What is left must be a name. */
static uint64_t class_without(const presentation *p, word w, uint64_t place) {
    if (place == 0) return w.prefix;
    return class_of_word(p, (word){class_without(p, p->names[w.prefix], place - 1), w.generator});
}

static bool is_left_of_relation(const presentation *p, word w) {
    if (is_name(p, w)) return false;
    uint64_t place = 0;
    for (uint64_t rest = w.prefix; rest != 0; rest = p->names[rest].prefix)
        if (!is_name(p, (word){class_without(p, p->names[w.prefix], place++), w.generator})) return false;
    return true;
}

/* Generators are a to z, then a1 to z1, and so on. */
static void print_generator(const presentation *p, uint64_t generator) {
    fputc('a' + (int)(generator % 26), p->out);
    if (generator >= 26) fprintf(p->out, "%" PRIu64, generator / 26);
}

static void print_word(const presentation *p, word w) {
    uint64_t power = 1, rest = w.prefix;
    for (; rest != 0 && p->names[rest].generator == w.generator; rest = p->names[rest].prefix) power++;
    if (rest != 0) print_word(p, p->names[rest]);
    print_generator(p, w.generator);
    if (power > 1) fprintf(p->out, "^%" PRIu64, power);
}

static void print_class(const presentation *p, uint64_t number) {
    if (number == 0)
        fputc('1', p->out);
    else
        print_word(p, p->names[number]);
}

/* Starts an item of a list. A long list goes on in indented lines. */
static void begin_item(const presentation *p, uint64_t index) {
    enum { ITEMS_IN_A_LINE = 8 };
    fputs(index == 0 ? " " : index % ITEMS_IN_A_LINE ? ", " : ",\n  ", p->out);
}

static void print_relations(const presentation *p) {
    uint64_t count = 0;
    for (uint64_t i = 0; i < p->named_count; i++) {
        for (word w = {p->named[i], p->names[p->named[i]].generator}; w.generator < p->generator_count; w.generator++) {
            if (!is_left_of_relation(p, w)) continue;
            begin_item(p, count++);
            print_word(p, w);
            fputs(" = ", p->out);
            print_class(p, class_of_word(p, w));
        }
    }
}

static void print_presentation(const presentation *p) {
    fprintf(p->out, "order: %" PRIu64 "\ngenerators:", p->quotient.order);
    for (uint64_t i = 0; i < p->generator_count; i++) {
        begin_item(p, i);
        print_generator(p, i);
        fprintf(p->out, " = heap %" PRIu64, p->generator_heaps[i]);
    }
    fputs("\nrelations:", p->out);
    print_relations(p);

    fprintf(p->out, "\nlost classes (%" PRIu64 "):", p->quotient.lost_count);
    for (uint64_t i = 0; i < p->quotient.lost_count; i++) {
        begin_item(p, i);
        print_class(p, p->lost[i]);
    }
    fputs("\nclasses of heaps:", p->out);
    for (uint64_t heap = 0; heap < heap_count(p); heap++) {
        begin_item(p, heap);
        fprintf(p->out, "%" PRIu64 " = ", heap);
        print_class(p, class_of_heap(p, heap));
    }

    if (p->quotient.period)
        fprintf(p->out, "\nperiod of the classes: %" PRIu64 ", from heap %" PRIu64 "\n", p->quotient.period, p->quotient.preperiod);
    else
        fputs("\nperiod of the classes: none proved\n", p->out);
}

/* The game must have a quotient. Says whether there was memory for it. */
static bool present_quotient(const nim_game *game, FILE *out) {
    presentation p = {.game = game, .out = out};
    nim_game_quotient(game, &p.quotient, NULL, 0);
    const size_t order = (size_t)p.quotient.order;
    uint64_t *numbers = calloc(4 * order, sizeof *numbers);
    p.names = calloc(order, sizeof *p.names);
    p.has_name = calloc(order, sizeof *p.has_name);
    const bool has_memory = numbers && p.names && p.has_name;
    if (has_memory) {
        p.lost = numbers;
        p.generators = numbers + order;
        p.generator_heaps = numbers + 2 * order;
        p.named = numbers + 3 * order;
        nim_game_quotient(game, &p.quotient, p.lost, order);
        find_generators(&p);
        print_presentation(&p);
    }
    free(numbers);
    free(p.names);
    free(p.has_name);
    return has_memory;
}

#endif
