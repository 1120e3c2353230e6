#include "progress.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <tailprob.h>
#include <time.h>
#include <unistd.h>

static pthread_mutex_t screen = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t stop_signal = PTHREAD_COND_INITIALIZER;
static pthread_t ticker;
static bool running;
static int shown_width;

static atomic_size_t steps_done, steps_total;
static const char *_Atomic step_unit;
static atomic_long working_bits;

static void erase(void) {
    if (shown_width > 0) {
        fprintf(stderr, "\r%*s\r", shown_width, "");
        fflush(stderr);
        shown_width = 0;
    }
}

static void draw(long seconds) {
    const char *unit = step_unit;
    erase();
    shown_width = fprintf(stderr, "tailprob: working, %ld s", seconds);
    if (unit && steps_total > 0) {
        shown_width += fprintf(stderr, ", %zu of %zu %s", +steps_done, +steps_total, unit);
    } else if (unit) {
        shown_width += fprintf(stderr, ", %zu %s", +steps_done, unit);
    } else if (working_bits > 0) {
        shown_width += fprintf(stderr, ", at %ld bits", +working_bits);
    }
    fflush(stderr);
}

static bool in_background(void) {
    pid_t foreground = tcgetpgrp(STDERR_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

static void *tick(void *unused) {
    struct timespec next;
    clock_gettime(CLOCK_REALTIME, &next);
    time_t start = next.tv_sec++;
    pthread_mutex_lock(&screen);
    while (running) {
        if (pthread_cond_timedwait(&stop_signal, &screen, &next) != 0) {
            if (!in_background()) {
                draw((long)(next.tv_sec - start));
            }
            next.tv_sec++;
        }
    }
    erase();
    pthread_mutex_unlock(&screen);
    return unused;
}

static void note_precision(long bits, void *unused) {
    (void)unused;
    working_bits = bits;
}

void progress_start(void) {
    if (isatty(STDERR_FILENO)) {
        tp_set_progress(note_precision, NULL);
        pthread_mutex_lock(&screen);
        running = pthread_create(&ticker, NULL, tick, NULL) == 0;
        pthread_mutex_unlock(&screen);
    }
}

void progress_stop(void) {
    if (running) {
        pthread_mutex_lock(&screen);
        running = false;
        pthread_cond_signal(&stop_signal);
        pthread_mutex_unlock(&screen);
        pthread_join(ticker, NULL);
    }
}

void progress_count(size_t done, size_t total, const char *unit) {
    steps_done = done;
    steps_total = total;
    step_unit = unit;
}

void progress_hide(void) {
    pthread_mutex_lock(&screen);
    erase();
}

void progress_allow(void) { pthread_mutex_unlock(&screen); }
