#include "model/operator_names.h"

#include "support/name.h"

#include <algorithm>
#include <array>

namespace pasj {

std::string_view getOperatorName(std::string_view written) {
  static constexpr auto names = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"+", "op$add"},
       {"add", "op$add"},
       {"positive", "op$add"},
       {"-", "op$subtract"},
       {"subtract", "op$subtract"},
       {"negative", "op$subtract"},
       {"*", "op$multiply"},
       {"multiply", "op$multiply"},
       {"/", "op$divide"},
       {"divide", "op$divide"},
       {"div", "op$div"},
       {"intdivide", "op$div"},
       {"mod", "op$mod"},
       {"modulus", "op$mod"},
       {"**", "op$power"},
       {"=", "op$equal"},
       {"equal", "op$equal"},
       {"<>", "op$notEqual"},
       {"notequal", "op$notEqual"},
       {"<", "op$less"},
       {"lessthan", "op$less"},
       {"<=", "op$lessEqual"},
       {"lessthanorequal", "op$lessEqual"},
       {">", "op$greater"},
       {"greaterthan", "op$greater"},
       {">=", "op$greaterEqual"},
       {"greaterthanorequal", "op$greaterEqual"},
       {"><", "op$symmetricDifference"},
       {"and", "op$and"},
       {"logicaland", "op$and"},
       {"bitwiseand", "op$bitwiseAnd"},
       {"or", "op$or"},
       {"logicalor", "op$or"},
       {"bitwiseor", "op$bitwiseOr"},
       {"xor", "op$xor"},
       {"logicalxor", "op$xor"},
       {"bitwisexor", "op$bitwiseXor"},
       {"not", "op$not"},
       {"logicalnot", "op$not"},
       {"shl", "op$shl"},
       {"<<", "op$shl"},
       {"leftshift", "op$shl"},
       {"shr", "op$shr"},
       {">>", "op$shr"},
       {"rightshift", "op$shr"},
       {"in", "op$in"},
       {":=", "op$implicit"},
       {"implicit", "op$implicit"},
       {"explicit", "op$explicit"},
       {"inc", "op$inc"},
       {"dec", "op$dec"},
       {"initialize", "op$initialize"},
       {"finalize", "op$finalize"},
       {"addref", "op$addRef"},
       {"copy", "op$copy"},
       {"enumerator", "op$enumerator"}});
  const std::string lower = toLowerCase(written);
  const auto *match =
      std::ranges::find(names, lower, &std::pair<std::string_view, std::string_view>::first);
  return match == names.end() ? std::string_view() : match->second;
}

} // namespace pasj
