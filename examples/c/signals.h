/* Turns the signals that would end a program into a flag, so that it can save its work first. */
#ifndef SIGNALS_H
#define SIGNALS_H

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t interrupted;

#ifdef _WIN32
/* Windows forgets a handler once it has run. */
static void interrupt(int number) {
    signal(number, interrupt);
    interrupted = 1;
}

static void catch_signals(void) {
    signal(SIGINT, interrupt);
    signal(SIGTERM, interrupt);
}

static void end_at_a_closed_pipe(void) {}

#else
static void interrupt(int number) {
    (void)number;
    interrupted = 1;
}

static struct sigaction pipe_before;

/* With signal(), a second signal could come before the handler had set itself again. */
static void catch_signals(void) {
    struct sigaction stop = {.sa_handler = interrupt, .sa_flags = SA_RESTART}, ignore = {.sa_handler = SIG_IGN}, hangup;
    sigemptyset(&stop.sa_mask);
    sigemptyset(&ignore.sa_mask);
    sigaction(SIGINT, &stop, NULL);
    sigaction(SIGTERM, &stop, NULL);
    sigaction(SIGXCPU, &stop, NULL);
    /* Under nohup, a closed terminal must not stop the work. */
    sigaction(SIGHUP, NULL, &hangup);
    if (hangup.sa_handler != SIG_IGN) sigaction(SIGHUP, &stop, NULL);
    /* A limit on the size of files, and a closed pipe, are then failed writes. */
    sigaction(SIGXFSZ, &ignore, NULL);
    sigaction(SIGPIPE, &ignore, &pipe_before);
}

/* Once the work is saved, `| head` may end the program as it does any other. */
static void end_at_a_closed_pipe(void) { sigaction(SIGPIPE, &pipe_before, NULL); }
#endif

#endif
