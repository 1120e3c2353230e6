#include <tailprob.h>

const char *tp_version(void) { return PACKAGE_VERSION; }
