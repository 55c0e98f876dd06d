# RUN: terrace opt %s --verify-diagnostics
# Only the first syntax error is reported.
print(1 2)  # expected-error {{syntax error}}
print(3 4)
