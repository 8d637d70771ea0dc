/* Holds back the signals that would end a program, so that it can save its work first. It then ends by that
 * signal all the same, which is how a shell or a script learns that it was stopped. */
#ifndef SIGNALS_H
#define SIGNALS_H

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

/* The first signal that came, or 0. */
static volatile sig_atomic_t interrupted;
static volatile sig_atomic_t is_saved;

#ifdef _WIN32
#include <windows.h>

static void end_if_interrupted(void) {
    if (interrupted) ExitProcess(STATUS_CONTROL_C_EXIT);
}

/* Windows runs this in a thread of its own. For a closed console, it ends the program as soon as this returns, or
 * after 5 s. A save that is not done by then leaves the file as it was. */
static BOOL WINAPI interrupt(DWORD event) {
    (void)event;
    if (is_saved) return FALSE;
    interrupted = SIGINT;
    while (!is_saved) Sleep(10);
    Sleep(1000); /* The report's time. */
    return FALSE;
}

static void catch_signals(void) { SetConsoleCtrlHandler(interrupt, TRUE); }

/* Here no event interrupts a call. */
static void block_signals(bool is_blocked) { (void)is_blocked; }

static void release_signals(void) { is_saved = 1; }

#else
#include <unistd.h>

static struct sigaction pipe_before;

/* With no SA_RESTART, so that a signal also ends a write that is blocked on a pipe. */
static void handle(int number, void (*handler)(int), struct sigaction *before) {
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, before);
}

/* While they are blocked, signals wait, and so interrupt no call. A network drive's would fail. */
static void block_signals(bool is_blocked) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(is_blocked ? SIG_BLOCK : SIG_UNBLOCK, &all, NULL);
}

static void end_if_interrupted(void) {
    if (!interrupted) return;
    handle(interrupted, SIG_DFL, NULL);
    block_signals(false);
    raise(interrupted);
    /* Process 1 of a container cannot end itself by a signal, so it gives the status that a shell would show. */
    _exit(128 + interrupted);
}

/* After a signal this comes each second, so no blocked write can keep the program alive. */
static void tick(int number) {
    (void)number;
    if (is_saved) end_if_interrupted();
    alarm(1);
}

static void interrupt(int number) {
    if (interrupted) return;
    interrupted = number;
    handle(SIGALRM, tick, NULL);
    tick(SIGALRM);
}

static void catch_signals(void) {
    const int stops[] = {SIGINT, SIGTERM, SIGHUP, SIGXCPU};
    for (size_t i = 0; i < sizeof stops / sizeof *stops; i++) {
        struct sigaction before;
        sigaction(stops[i], NULL, &before);
        /* nohup, and a script that starts a job in the background, mean it to go on. */
        if (before.sa_handler != SIG_IGN) handle(stops[i], interrupt, NULL);
    }
    /* A limit on the size of files, and a closed pipe, are then failed writes. */
    handle(SIGXFSZ, SIG_IGN, NULL);
    handle(SIGPIPE, SIG_IGN, &pipe_before);
}

/* Call this once the work is saved. A signal or `| head` then ends the program as it does any other. If a signal
 * has come already, the program has a second left for its report. */
static void release_signals(void) {
    if (interrupted)
        alarm(1);
    else
        sigaction(SIGPIPE, &pipe_before, NULL);
    is_saved = 1;
}
#endif

#endif
