// The methods through which a `Ptr` reaches fields by their number.
#pragma once

#include "jvm/output/program_output.h"

namespace pasj {

/// Adds get$, set$, getRef$ and setRef$ to `owner` for `fields`, which may be static variables and
/// are numbered from `first`.
void addFieldAccess(ProgramOutput &output, jvm::ClassWriter &owner, std::string_view superName,
                    std::span<const Symbol *const> fields, std::int32_t first);
/// Adds a constructor without parameters to `owner`. `initialize` receives the local of `this`.
void addConstructor(ProgramOutput &output, jvm::ClassWriter &owner, std::string_view superName,
                    const std::function<void(jvm::CodeBuilder &, jvm::Local)> &initialize = {});

/// Returns true if the class of `structure` declares the field that marks an object as saved.
bool hasMark(const ProgramOutput &output, const Structure &structure);
/// Allocates the aggregate fields that `structure` declares, in the object `self`.
void initializeFields(ProgramOutput &output, jvm::CodeBuilder &code, const Structure &structure,
                      jvm::Local self);

} // namespace pasj
