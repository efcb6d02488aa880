// Run at build time: `embed_files OUTPUT FUNCTION DIRECTORY` writes a C++ file in which FUNCTION
// returns the files under DIRECTORY, sorted by path.

#include <filesystem>
#include <format>
#include <fstream>
#include <set>

int main(int /*argumentCount*/, char **arguments) {
  namespace fs = std::filesystem;
  std::set<std::string> paths;
  const fs::path directory = arguments[3];
  for (const auto &entry : fs::recursive_directory_iterator(directory))
    if (entry.is_regular_file())
      paths.insert(entry.path().lexically_relative(directory).generic_string());

  std::ofstream output(arguments[1]);
  output << std::format("#include \"support/embedded.h\"\n"
                        "std::span<const pasj::EmbeddedFile> pasj::{}() {{\n"
                        "static constexpr EmbeddedFile files[] = {{\n",
                        arguments[2]);
  for (const auto &path : paths) {
    std::ifstream input(directory / path, std::ios::binary);
    output << std::format("{{\"{}\", {{\"", path);
    for (char character = 0; input.get(character);)
      output << std::format("\\{:o}", static_cast<unsigned char>(character));
    output << std::format("\", {}}}}},\n", fs::file_size(directory / path));
  }
  output << "};\nreturn files;\n}\n";
  return output ? 0 : 1;
}
