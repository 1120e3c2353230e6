check_PROGRAMS += tests/judge/audit tests/judge/claims tests/judge/vectors tests/judge/verify
tests_judge_audit_SOURCES = tests/judge/audit.c
tests_judge_claims_SOURCES = tests/judge/claims.c
tests_judge_vectors_SOURCES = tests/judge/vectors.c
tests_judge_verify_SOURCES = tests/judge/verify.c
