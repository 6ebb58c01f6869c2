//! Tests the kernel against the definitions of the units, which are written out plainly here with wide
//! integers.

mod bundles;
mod cancelling;
mod kernel;
mod plain;
mod shapes;
