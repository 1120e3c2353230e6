/* The whole program but for what a process does once, so that a fuzzer can run it many times. */
#ifndef TP_CLI_PROGRAM_H
#define TP_CLI_PROGRAM_H

/* Takes what main is given, prints any failure, and returns the exit status. */
int run_program(int argc, char **argv);

#endif
