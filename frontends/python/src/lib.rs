//! Terrace's front end for typed Python.
