#include "command.h"

#include <check.h>
#include <gmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[] = "/tmp/tailprob-test-XXXXXX";
static outcome last;

/* Runs the script with $1 set to the scratch folder and $2 to `line`. */
static int shell(const char *script, const char *line, FILE *out, FILE *err) {
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", script, "sh", folder, line, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child) {
        return 127;
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void clean_up(void) {
    shell("rm -rf \"$1\"", "", stdout, stderr);
    free(last.out);
    free(last.err);
}

static char *read_and_close(FILE *file) {
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    char *text = calloc(size + 1, 1);
    rewind(file);
    ck_assert(text && fread(text, 1, size, file) == size);
    fclose(file);
    return text;
}

const outcome *run(const char *format, ...) {
    if (!last.out) {
        ck_assert_msg(getenv("TAILPROB"), "set TAILPROB to the command's absolute path");
        ck_assert_ptr_nonnull(mkdtemp(folder));
        atexit(clean_up);
    }
    char *line = NULL;
    va_list arguments;
    va_start(arguments, format);
    gmp_vasprintf(&line, format, arguments);
    va_end(arguments);

    FILE *out = tmpfile();
    FILE *err = tmpfile();
    ck_assert(out && err);
    free(last.out);
    free(last.err);
    last.status =
        shell("cd \"$1\" && PATH=${TAILPROB%/*}:$PATH && eval \"$2\" </dev/null", line, out, err);
    last.out = read_and_close(out);
    last.err = read_and_close(err);
    free(line);
    return &last;
}
