/* Sorting a command line into words and options. */
#ifndef TP_CLI_ARGUMENTS_H
#define TP_CLI_ARGUMENTS_H

#include "request.h"

/* Fills the words, the given options and wants_help of a request whose command is set. */
bool sort_arguments(request *r, int argc, char **argv, tp_error *error);

#endif
