// The JVM fields of a record whose bytes its declared fields cannot store.
#pragma once

#include "analysis/byte_observations.h"
#include "support/arena.h"

namespace pasj {

/// Returns the fields of the class of `record`. One array, `bytes$`, replaces all fields of a
/// bit-packed record, or the variants of an overlay. Fields for padding come last.
std::vector<Field *> computeStoredFields(const Structure &record, const ByteObservations &bytes,
                                         Arena &arena);

} // namespace pasj
