# Holds R's pt to tailprob, on the log scale so that nothing underflows. Run with Rscript.
cases <- expand.grid(df = c(1, 2.5, 30, 1e5), t = c(0.5, 3, 40, 1e6))

# Hexadecimal hands over each double exactly.
table <- c("df,t", sprintf("%a,%a", cases$df, cases$t))
question <- c("tail", "t", "@df", "--gt", "@t", "--as", "ln", "--input", "-")
answers <- system2("tailprob", question, input = table, stdout = TRUE)
stopifnot(is.null(attr(answers, "status")))
truth <- read.csv(text = answers)[[3]]

error <- abs(pt(cases$t, cases$df, lower.tail = FALSE, log.p = TRUE) / truth - 1)
stopifnot(length(truth) == nrow(cases), error < 1e-12)
cat("pt agrees with tailprob to 12 digits in all", nrow(cases), "cases\n")
