// Where the tests find the checkout and the executable.
#pragma once

#include <filesystem>

namespace pasj::test {

std::filesystem::path getSourceDirectory();
std::filesystem::path getPasjExecutable();

} // namespace pasj::test
