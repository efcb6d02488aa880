// The kinds of node in the bound tree and the IR.
#pragma once

#include <cstdint>
#include <string_view>

namespace pasj {

enum class Op : std::uint8_t {
#define OPERATION(name, stage, minimum, maximum) name,
#include "model/operations.def"
#undef OPERATION
};

enum class IntrinsicKind : std::uint8_t {
#define INTRINSIC(name) name,
#include "model/intrinsics.def"
#undef INTRINSIC
};

enum class ConversionKind : std::uint8_t {
#define CONVERSION(name) name,
#include "model/conversions.def"
#undef CONVERSION
};

struct OpInfo {
  enum class Stage : std::uint8_t { Unresolved, Bound, Both, Ir };

  std::string_view name;
  Stage stage;
  std::uint32_t minOperandCount;
  std::uint32_t maxOperandCount;
};

const OpInfo &getOpInfo(Op op);
std::string_view getIntrinsicName(IntrinsicKind kind);
std::string_view getConversionName(ConversionKind kind);

} // namespace pasj
