/* ---- Posteriors and differences ---- */
