/* Laplace's question, through the general interface.

       cc paris.c $(pkg-config --cflags --libs tailprob) && ./a.out */
#include <stdio.h>
#include <tailprob.h>

int main(void) {
    tp_error error = {TP_OK, ""};
    tp_dist *posterior = tp_dist_parse("beta 251528 241946", &error);
    tp_real *half = tp_parse("1/2", &error);
    tp_real *tail = tp_tail(posterior, TP_LE, half, TP_FORM_P, &error);
    char *text = tp_format(tail, 20, MPFR_RNDN, &error);
    puts(text ? text : error.message);

    tp_free_string(text);
    tp_free(tail);
    tp_free(half);
    tp_dist_free(posterior);
    tp_free_cache();
    return (int)error.status;
}
