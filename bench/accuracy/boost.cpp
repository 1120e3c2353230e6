// Boost.Math's distributions on doubles, with its default policy, as functions that C can call.
#include <boost/math/distributions.hpp>
#include <boost/version.hpp>

#include <cmath>

namespace {

template <class Distribution, class Point, class... Parameters>
double tail(int upper, Point x, Parameters... parameters) try {
    Distribution d(parameters...);
    return upper ? cdf(boost::math::complement(d, x)) : cdf(d, x);
} catch (const std::exception &) {
    return NAN;
}

} // namespace

using namespace boost::math;

// Each takes the point and then the parameters, in the order of tailprob's columns.
extern "C" {

const char *boost_version() { return BOOST_LIB_VERSION; }

double boost_beta(int upper, double x, double a, double b) {
    return tail<beta_distribution<>>(upper, x, a, b);
}

double boost_gamma(int upper, double x, double shape, double rate) {
    return tail<gamma_distribution<>>(upper, x, shape, 1 / rate);
}

double boost_normal(int upper, double x, double mean, double sd) {
    return tail<normal>(upper, x, mean, sd);
}

double boost_chisq(int upper, double x, double df) { return tail<chi_squared>(upper, x, df); }

double boost_t(int upper, double x, double df) { return tail<students_t>(upper, x, df); }

double boost_f(int upper, double x, double df1, double df2) {
    return tail<fisher_f>(upper, x, df1, df2);
}

double boost_binomial(int upper, double k, double n, double p) {
    return tail<binomial>(upper, k, n, p);
}

double boost_poisson(int upper, double k, double mean) { return tail<poisson>(upper, k, mean); }

double boost_negbinomial(int upper, double k, double r, double p) {
    return tail<negative_binomial>(upper, k, r, p);
}

double boost_hypergeom(int upper, double k, double total, double marked, double draws) {
    return tail<hypergeometric>(upper, unsigned(k), unsigned(marked), unsigned(draws),
                                unsigned(total));
}
}
