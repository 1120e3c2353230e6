checks_of_distributions = tests/dist/checks.c tests/dist/checks.h

check_PROGRAMS += tests/dist/bounds
tests_dist_bounds_SOURCES = tests/dist/bounds.c $(checks_of_distributions)

check_PROGRAMS += tests/dist/continuous
tests_dist_continuous_SOURCES = tests/dist/continuous.c $(checks_of_distributions)

check_PROGRAMS += tests/dist/discrete
tests_dist_discrete_SOURCES = tests/dist/discrete.c $(checks_of_distributions)

check_PROGRAMS += tests/dist/hypergeom
tests_dist_hypergeom_SOURCES = tests/dist/hypergeom.c $(checks_of_distributions)

check_PROGRAMS += tests/dist/properties
tests_dist_properties_SOURCES = tests/dist/properties.c $(checks_of_distributions)

check_PROGRAMS += tests/dist/questions
tests_dist_questions_SOURCES = tests/dist/questions.c $(checks_of_distributions)

check_PROGRAMS += tests/dist/words
tests_dist_words_SOURCES = tests/dist/words.c $(checks_of_distributions)
