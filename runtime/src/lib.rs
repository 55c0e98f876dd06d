//! What programs compiled by Terrace call at run time.
