EXTRA_DIST += bench/accuracy/accuracy.py bench/accuracy/boost.cpp bench/accuracy/peers.py
CLEANFILES += accuracy.tmp/boost.so accuracy.tmp/*.csv

ACCURACY_CXX = c++
SCIPY_INTERPRETER = /usr/bin/python3

accuracy.tmp/boost.so: $(srcdir)/bench/accuracy/boost.cpp
	$(MKDIR_P) accuracy.tmp
	$(ACCURACY_CXX) -O2 -shared -fPIC -o $@ $(srcdir)/bench/accuracy/boost.cpp

# Audits other libraries, and rewrites the figures and the plot of docs/accuracy.md.
accuracy: tailprob$(EXEEXT) accuracy.tmp/boost.so
	$(SCIPY_INTERPRETER) -B $(srcdir)/bench/accuracy/accuracy.py ./tailprob$(EXEEXT) accuracy.tmp \
	    $(srcdir)/docs/accuracy.md $(ACCURACY_FLAGS)
