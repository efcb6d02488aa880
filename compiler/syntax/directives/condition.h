// The expressions of `{$if}` and `{$elseif}`.
#pragma once

#include "source/diagnostic.h"

#include <functional>
#include <variant>

namespace pasj {

/// A Boolean is 0 or 1.
using ConditionValue = std::variant<long double, std::string>;

enum class ConditionQuery : std::uint8_t { Value, Defined, Declared, SizeOf, High, Option };

/// Returns nullopt for an unknown name.
using NameResolver = std::function<std::optional<ConditionValue>(ConditionQuery, std::string_view)>;

/// Evaluates the text of `condition`. If it is invalid, sets `error` and returns false.
bool evaluateCondition(Span condition, const NameResolver &resolveName,
                       std::optional<Diagnostic> &error);

} // namespace pasj
