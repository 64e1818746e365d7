"""Arithmetic where 1 + 1 = 0. Vectors and polynomials are Python integers."""
