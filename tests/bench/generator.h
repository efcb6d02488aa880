// Generates Pascal programs of any size for the benchmarks.
#pragma once

#include <string>

namespace pasj::test {

/// A program of about `lines` lines, the same each time: records, arrays, strings, sets, pointers,
/// nested routines and reals. Every routine runs, and adds to the `checksum` that it prints.
/// `usesNew` can leave out the routines with pointers, which fpc's JVM back end rejects.
std::string generateProgram(std::size_t lines, bool usesNew = true);

/// The same as a unit `Generated` of classes, with interfaces, properties and virtual methods.
std::string generateClassUnit(std::size_t lines);

} // namespace pasj::test
