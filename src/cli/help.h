/* The text of --help and --version. */
#ifndef TP_CLI_HELP_H
#define TP_CLI_HELP_H

#include "command.h"

void print_program_help(void);
void print_command_help(const command *c);
void print_version(void);

#endif
