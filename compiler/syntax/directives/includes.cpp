// `{$I file}` and `{$I %NAME%}`.
#include "syntax/directives/directive.h"

#include <algorithm>

namespace pasj {
namespace {

constexpr std::size_t maxFiles = 10'000;

/// Returns the text of `{$I %NAME%}`. The date, the time and the environment are unsupported, since
/// output must be reproducible.
std::optional<std::string> expandBuildInfo(Name name, Span span) {
  const std::string line = std::to_string(span.file->locate(span.begin).line + 1);
  switch (name) {
  case "%line%"_name:
    return "'" + line + "'";
  case "%linenum%"_name:
    return line;
  case "%file%"_name: {
    std::string codes;
    for (const unsigned char character : span.file->path().filename().string())
      codes += "#" + std::to_string(character);
    return codes;
  }
  case "%currentroutine%"_name:
    return "__CurrentRoutine";
  case "%fpcversion%"_name:
    return "'3.2.2'";
  case "%fpctarget%"_name:
  case "%fpctargetcpu%"_name:
    return "'x86_64'";
  case "%fpctargetos%"_name:
    return "'Linux'";
  default:
    return std::nullopt;
  }
}

std::shared_ptr<SourceFile> findInclude(PreprocessorContext &context, const Directive &directive) {
  std::string name(unquote(directive.argument));
  if (name.starts_with('%')) {
    context.list.requiresFullReparse = true;
    if (const auto text = expandBuildInfo(hashName(name), directive.span))
      return std::make_shared<SourceFile>(name, *text);
    context.report({Diag::Unsupported, directive.span, {"text that changes from build to build"}});
    return std::make_shared<SourceFile>(name, "''");
  }
  std::ranges::replace(name, '\\', '/');
  std::vector directories{directive.getDirectory(), context.files[0]->path().parent_path()};
  directories.append_range(context.includePaths);
  directories.append_range(context.host.options().includePaths);
  for (const char *extension : {"", ".inc", ".pp", ".pas"})
    if (auto file = context.host.include(directories, name + extension))
      return file;
  context.report({Diag::IncludeNotFound, directive.span, {name}});
  return nullptr;
}

} // namespace

void applyInclude(PreprocessorContext &context, const Directive &directive) {
  ++context.state.includeCount;
  if (context.partEnd) {
    context.isStopped = true;
  } else if (context.inputs.size() > maxIncludeDepth || context.files.size() >= maxFiles) {
    context.reportFatalError(Diag::IncludeTooDeep, directive.span);
  } else if (auto file = findInclude(context, directive)) {
    if (file->text().size() > maxSourceBytes)
      return context.reportFatalError(Diag::FileTooLarge, directive.span);
    if (isUtf16(file->text())) {
      context.isStopped = true;
      return context.report(
          {Diag::Utf16Dependency, directive.span, {file->path().filename().string()}});
    }
    context.inputs.push_back({static_cast<std::uint16_t>(context.files.size()), file->text(), 0});
    context.files.push_back(std::move(file));
  }
}

} // namespace pasj
