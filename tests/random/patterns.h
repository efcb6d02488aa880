// The shapes of random expressions and statements. In a pattern,
//   {kind}          is an expression, or a pattern of the table of that name
//   {=kind}         is an lvalue that may be written; a type's name also serves as a kind
//   {?kind}         is any lvalue
//   {@kind}         is an lvalue with static storage
//   {low..high}     is a number
//   {block}         is some statements
//   {call}          calls a procedure
//   {alias}         repeats the preceding lvalue that may be written
//
// No pattern has undefined behaviour: divisors are never 0 or -1, indices and shifts are masked,
// and nothing that is pointed to is ever freed. Functions write only their own locals and the
// global scalars, so a result may depend on the order of evaluation, but no operand is freed
// meanwhile.
#pragma once

#include <span>
#include <string_view>

namespace pasj::random {

/// Empty for a name that has no table.
std::span<const std::string_view> findPatterns(std::string_view name);

} // namespace pasj::random
