// The descriptors of the Java classes that code generation uses most.
#pragma once

#include <string_view>

namespace pasj {

inline constexpr std::string_view objectType = "Ljava/lang/Object;";
inline constexpr std::string_view objectsType = "[Ljava/lang/Object;";
inline constexpr std::string_view stringType = "Ljava/lang/String;";
inline constexpr std::string_view ptrType = "Lpasj/rt/Ptr;";
inline constexpr std::string_view procType = "Lpasj/rt/Proc;";
inline constexpr std::string_view throwableType = "Ljava/lang/Throwable;";

} // namespace pasj
