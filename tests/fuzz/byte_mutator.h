// Small random changes to any bytes.
#pragma once

#include "tests/fuzz/target.h"

namespace pasj::fuzz {

inline std::string mutateBytes(std::string bytes, Random &random) {
  for (auto count = 1 + random() % 3; count > 0 && !bytes.empty(); --count) {
    const std::size_t offset = random() % bytes.size();
    const std::size_t length = 1 + random() % 8;
    // Most changes keep the length, since the formats hold sizes and offsets.
    switch (random() % 8) {
    case 0:
      bytes.erase(offset, length);
      break;
    case 1:
      bytes.insert(offset, bytes.substr(random() % bytes.size(), length));
      break;
    case 2:
    case 3:
      bytes[offset] = bytes[random() % bytes.size()];
      break;
    case 4:
      bytes[offset] = '\xFF';
      break;
    default:
      bytes[offset] = static_cast<char>(random());
    }
  }
  return bytes;
}

} // namespace pasj::fuzz
