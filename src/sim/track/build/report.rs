//! How a build tells its caller what is wrong with the road's shape.

use crate::base::Fault;

/// Called with each fault. Returning it stops the build, and returning `Ok` goes on to find the next.
pub(crate) type ReportFault<'a> = &'a mut dyn FnMut(Fault) -> Result<(), Fault>;
