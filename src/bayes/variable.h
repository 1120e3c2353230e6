/* A Beta or Gamma variable, in the terms that the two share. With J(x) = x (1 - x) for a Beta and x
   for a Gamma, the density is P/J, where the prefactor P has J P'/P = lambda(x) = a - fall x. */
#ifndef TP_BAYES_VARIABLE_H
#define TP_BAYES_VARIABLE_H

#include "dist/dist.h"

typedef struct {
    bool is_beta;
    mpq_t a, b; /* b is 0 for a Gamma */
    mpq_t fall; /* a + b, or the rate */
} variable;

void variable_init(variable *v, const tp_dist *dist);         /* a beta or a gamma */
void variable_init_mirror(variable *v, const variable *beta); /* 1 - beta */
void variable_clear(variable *v);

void variable_jacobian(mpq_t r, const variable *v, mpq_srcptr x);
void variable_lambda(mpq_t r, const variable *v, mpq_srcptr x);

/* Logarithms at an x inside the support, each good to about `prec` significant bits. */
void variable_log_tail(ball *r, const variable *v, mpq_srcptr x, bool upper, mpfr_prec_t prec);
void variable_log_prefactor(ball *r, const variable *v, mpq_srcptr x, mpfr_prec_t prec);

/* ln(C x^power), where C is the constant in the density, to an absolute error of about 2^-prec. */
void variable_log_monomial(ball *r, const variable *v, mpq_srcptr x, mpq_srcptr power,
                           mpfr_prec_t prec);

/* Chernoff's exponent: the tail beyond x, seen from the mean, is at most exp(-r). */
void variable_chernoff(ball *r, const variable *v, mpq_srcptr x, mpfr_prec_t prec);

/* The natural coordinate w is logit x for a Beta and ln x for a Gamma. variable_point sets x to a
   dyadic number whose coordinate is within 2^-prec of w. */
void variable_coordinate(ball *w, const variable *v, mpq_srcptr x, mpfr_prec_t prec);
void variable_point(mpq_t x, const variable *v, mpq_srcptr w, mpfr_prec_t prec);
void variable_enclose_point(enclosure *x, const variable *v, const ball *w, mpfr_prec_t prec);

#endif
