tailprob_SOURCES += \
	src/cli/table/table.h
