/* The words of `posterior`: a model, its prior, and batches of data with "+" between them. */
#ifndef TP_CLI_BAYES_STUDY_H
#define TP_CLI_BAYES_STUDY_H

#include "cli/request.h"

typedef struct {
    const request *request;
    tp_model *model;
    const char *prior_name; /* NULL if the prior is given by its parameters */
    size_t batch_count;
    size_t batches_read, next_word;
} study;

/* Makes the model with its prior and no data. The caller frees s->model. */
bool study_open(study *s, const request *r, tp_error *error);

/* Updates the model with the next batch. */
bool study_advance(study *s, tp_error *error);

#endif
