tailprob_SOURCES +=
