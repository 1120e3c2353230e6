/* ---- Approximations ---- */
