#include "invocation.h"

#include "cli/program.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char folder[] = "/tmp/tailprob-fuzz-XXXXXX";

static void remove_files(void) {
    DIR *files = opendir(folder);
    REQUIRE(files);
    for (const struct dirent *file; (file = readdir(files)) != NULL;) {
        unlinkat(dirfd(files), file->d_name, 0);
    }
    closedir(files);
}

static void remove_folder(void) {
    remove_files();
    rmdir(folder);
}

void prepare_folder(const void *table, size_t size) {
    static bool entered;
    if (!entered) {
        REQUIRE(mkdtemp(folder) && chdir(folder) == 0 && atexit(remove_folder) == 0);
        entered = true;
    }
    remove_files();
    FILE *file = fopen("table", "w");
    REQUIRE(file && fwrite(table, 1, size, file) == size && fclose(file) == 0);
}

int split_words(char *argv[MAX_WORDS + 1], char *line) {
    static char name[] = "tailprob";
    int argc = 0;
    argv[argc++] = name;
    for (char *word = strtok(line, " "); word && argc < MAX_WORDS; word = strtok(NULL, " ")) {
        argv[argc++] = word;
    }
    argv[argc] = NULL;
    return argc;
}

/* The GNU C library lets stdout and stderr be assigned. The descriptors behind them stay as they
   are, for libFuzzer and the sanitizers to report on. */
invocation invoke(int argc, char **argv) {
    REQUIRE(freopen("table", "r", stdin));
    invocation s = {0};
    FILE *real_out = stdout;
    FILE *real_err = stderr;
    stdout = open_memstream(&s.out, &s.out_size);
    stderr = open_memstream(&s.err, &s.err_size);
    REQUIRE(stdout && stderr);
    s.status = run_program(argc, argv);
    fclose(stdout);
    fclose(stderr);
    stdout = real_out;
    stderr = real_err;
    REQUIRE(s.status >= 0 && s.status <= 3);
    REQUIRE(s.status < 2 || s.err_size + s.out_size > 0);
    return s;
}

void invocation_free(invocation *s) {
    free(s->out);
    free(s->err);
}
