/* The tailprob command. It never calls setlocale, so the locale plays no part. */
#include "buffer.h"
#include "output.h"
#include "program.h"

int main(int argc, char **argv) {
    guard_library_memory();
    output_open();
    int status = run_program(argc, argv);
    tp_free_cache();
    return output_close() ? status : worse_status(status, STATUS_BAD_INPUT);
}
