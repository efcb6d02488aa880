#include "model/operation.h"

#include <array>
#include <utility>

namespace pasj {

const OpInfo &getOpInfo(Op op) {
  constexpr std::uint32_t unlimited = UINT32_MAX;
  static constexpr std::array table{
#define OPERATION(name, stage, minimum, maximum)                                                   \
  OpInfo{#name, OpInfo::Stage::stage, minimum, maximum},
#include "model/operations.def"
#undef OPERATION
  };
  return table[std::to_underlying(op)];
}

std::string_view getIntrinsicName(IntrinsicKind kind) {
  static constexpr std::array names{
#define INTRINSIC(name) #name,
#include "model/intrinsics.def"
#undef INTRINSIC
  };
  return names[std::to_underlying(kind)];
}

std::string_view getConversionName(ConversionKind kind) {
  static constexpr std::array names{
#define CONVERSION(name) #name,
#include "model/conversions.def"
#undef CONVERSION
  };
  return names[std::to_underlying(kind)];
}

} // namespace pasj
