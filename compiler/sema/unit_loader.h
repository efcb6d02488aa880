// What the checker needs from the workspace, which depends on the checker.
#pragma once

#include "model/program_source.h"

#include <map>
#include <memory>

namespace pasj {

struct Specialization;
struct Unit;

class UnitLoader : public ProgramSource {
public:
  /// Keyed by a hash of the generic and its arguments.
  using Specializations = std::multimap<std::size_t, std::unique_ptr<Specialization>>;

  /// Returns the unit that `user` means by `name`, with its interface checked unless that is in
  /// progress; null if there is none. `path` is from `uses Name in 'path'`, or empty.
  virtual Unit *requireUnit(Unit &user, std::string_view name, std::string_view path) = 0;
  /// Returns the library unit `name`, which must exist.
  virtual Unit *requireLibrary(std::string_view name) = 0;
  virtual Specializations &getSpecializations() = 0;
};

} // namespace pasj
