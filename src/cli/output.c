#include "output.h"

#include "message.h"
#include "progress.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static int first_errno;

void output_open(void) {
    /* Held back on a terminal too, so that a report never mixes with the progress line. */
    static char held[1 << 16];
    static char held_message[BUFSIZ];
    setvbuf(stdout, held, _IOFBF, sizeof held);
    setvbuf(stderr, held_message, _IOLBF, sizeof held_message);
}

static bool flush(void) {
    bool sent = fflush(stdout) == 0 && !ferror(stdout);
    if (!sent && first_errno == 0) {
        first_errno = errno;
    }
    return sent;
}

bool output_send(const char *bytes, size_t length) {
    progress_hide();
    fwrite(bytes, 1, length, stdout);
    bool sent = flush();
    progress_allow();
    return sent;
}

bool output_close(void) {
    if (flush()) {
        return true;
    }
    say("cannot write standard output: %s; the output is incomplete",
        strerror(first_errno ? first_errno : EIO));
    return false;
}
