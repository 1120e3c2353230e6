#define _XOPEN_SOURCE 700 /* NOLINT: POSIX's own switch, for realpath */

#include "cli/plot/plot.h"

#include "cli/plot/svg.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* Closes `out`. Like the functions below, it returns false with errno set. */
static bool draw_and_close(FILE *out, const plot *figure) {
    if (!out) {
        return false;
    }
    svg_draw(out, figure);
    bool drawn = !ferror(out);
    return fclose(out) == 0 && drawn;
}

/* Draws in a new file beside `path`, which takes its name only when it is whole. */
static bool replace_file(const char *path, mode_t mode, const plot *figure) {
    char draft[PATH_MAX];
    if (snprintf(draft, sizeof draft, "%s.XXXXXX", path) >= (int)sizeof draft) {
        errno = ENAMETOOLONG;
        return false;
    }
    int descriptor = mkstemp(draft);
    if (descriptor < 0) {
        return false;
    }
    fchmod(descriptor, mode); /* some file systems have no modes, which does no harm */
    if (draw_and_close(fdopen(descriptor, "w"), figure) && rename(draft, path) == 0) {
        return true;
    }
    int cause = errno;
    unlink(draft);
    errno = cause;
    return false;
}

static bool write_file(const char *path, const plot *figure) {
    struct stat old;
    if (stat(path, &old) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        return replace_file(path, 0666 & ~mask, figure);
    }
    if (!S_ISREG(old.st_mode)) { /* a pipe or a device cannot be replaced */
        return draw_and_close(fopen(path, "w"), figure);
    }
    char target[PATH_MAX];
    return access(path, W_OK) == 0 && realpath(path, target) &&
           replace_file(target, old.st_mode & 0777, figure);
}

/* No viewer would open an SVG under such a name, and standard output holds the report. */
static bool is_misleading(const char *path) {
    static const char *const others[] = {".png", ".pdf", ".jpg", ".jpeg", ".eps"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < sizeof others / sizeof *others; i++) {
        if (strcasecmp(ending, others[i]) == 0) {
            return true;
        }
    }
    return strcmp(path, "-") == 0;
}

static tp_status refuse(tp_error *error, const char *path, const char *cause, const char *mend) {
    if (error) {
        error->status = TP_INVALID;
        snprintf(error->message, sizeof error->message, "cannot write the plot '%.160s': %s; %s",
                 path, cause, mend);
    }
    return TP_INVALID;
}

tp_status plot_write(const plot *figure, const char *path, tp_error *error) {
    if (is_misleading(path)) {
        return refuse(error, path, "a plot is an SVG file", "end its name with .svg");
    }
    if (!write_file(path, figure)) {
        return refuse(error, path, strerror(errno),
                      "name a file in a folder that you can write to");
    }
    return TP_OK;
}

double plot_log10(tp_real *x) {
    char *text = tp_format(x, 12, MPFR_RNDN, NULL);
    if (!text) {
        return NAN;
    }
    double power = 0;
    char *exponent = strchr(text, 'e');
    if (exponent) {
        *exponent = '\0';
        power = strtod(exponent + 1, NULL);
    }
    double result = log10(fabs(strtod(text, NULL))) + power;
    tp_free_string(text);
    return result;
}
