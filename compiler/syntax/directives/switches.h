// The directives that only set a switch, a packing or a mode's feature.
#pragma once

#include "source/dialect.h"
#include "support/name.h"

namespace pasj {

/// Returns the switch that `letter` abbreviates, as in `{$R+}` and `{$ifopt R+}`.
std::optional<Switch> findSwitch(char letter);

/// Applies a list such as `R+,Q-,A4`.
void applyShortSwitches(std::string_view list, Switches &switches);

/// Applies `{$directive argument}`. Ignores a directive that has no effect on a JVM.
void applySwitch(Name directive, std::string_view argument, Switches &switches);

/// Applies `{$modeswitch argument}`.
void applyModeSwitch(std::string_view argument, Dialect &dialect, Switches &switches);

/// Returns true if `directive` names a switch, and `argument` is neither on nor off.
bool isMalformedSwitch(Name directive, std::string_view argument);

} // namespace pasj
