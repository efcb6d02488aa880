// Converts the types of types.h from and to JSON. They are instantiated in codec.cpp, so that no
// other file needs to compile json.hpp.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace lsp {

/// Throws an `Error` that names the invalid field of `params`.
template <class Params> Params decode(const nlohmann::json &params);

/// Bytes that are not UTF-8 become U+FFFD.
template <class Value> std::string encode(const Value &value);

} // namespace lsp
