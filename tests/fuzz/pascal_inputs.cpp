#include "tests/fuzz/pascal_inputs.h"

#include "server/features/raw_tokens.h"
#include "server/support/files.h"
#include "server/support/text.h"
#include "tests/support/paths.h"

#include <span>

namespace pasj::fuzz {
namespace {

namespace fs = std::filesystem;

/// The tokens of a group are syntactically interchangeable.
const std::vector<std::vector<std::string_view>> &getTokenGroups() {
  static const std::vector<std::vector<std::string_view>> tokenGroups = {
      split("+|-|*|/|div|mod|and|or|xor|shl|shr|in|is|as|=|<>|<|<=|>|>=|**|><", '|'),
      split(":=|+=|-=|*=|/=", '|'),
      split("var|const|out|constref|threadvar| ", '|'),
      split("record|object|class|interface|packed record|bitpacked record", '|'),
      split("virtual|override|overload|static|inline|reintroduce|forward|virtual; abstract", '|'),
      split("procedure|function|constructor|destructor|class procedure|class function", '|'),
      split("integer|longint|byte|shortint|word|cardinal|int64|qword|boolean|longbool|char|"
            "widechar|real|single|double|extended|currency|comp|string|string[3]|ansistring|"
            "unicodestring|pchar|pointer|text|file|file of byte|tobject|tclass|iunknown|^longint|"
            "set of char|0..9|-1..1|(e1, e2)|array of byte|array of const|array[0..1] of word|"
            "array[boolean, 1..2] of string|record f: byte end|record end|procedure",
            '|'),
      split("0|1|2|-1|31|64|255|256|65536|2147483647|-2147483648|$FFFFFFFF|9223372036854775807|"
            "low(int64)|high(qword)|0.5|1e308|nil|true|'a'|''|#0|#300|[]|[1..3]|self|result",
            '|'),
      split("write|writeln|read|readln|inc|dec|new|dispose|exit|break|continue|halt|setlength|"
            "include|fillchar|move|str|val|insert|delete|assert|initialize|finalize|getmem",
            '|'),
      split("length|high|low|ord|chr|succ|pred|abs|sqr|odd|trunc|sizeof|assigned|addr|default|copy|"
            "concat|lo|hi|swap|typeinfo|byte|int64|pointer|string|double|not|-|@",
            '|'),
      split("{$mode objfpc}|{$mode delphi}|{$mode tp}|{$mode iso}|{$R+}|{$Q+}|{$H+}|{$H-}|{$B+}|"
            "{$I-}|{$T+}|{$C+}|{$RECOVERY ON}|{$RECOVERY OFF}|{$packenum 1}|{$packrecords 1}|"
            "{$interfaces corba}|{$pointermath on}|{$i limits.inc}|{$ifdef X}|{$else}|{$endif}",
            '|')};
  return tokenGroups;
}

/// `#` stands for the name or number that is wrapped, and `?` for another.
constexpr std::array wrappers{"#^", "#[?]", "#.?",  "#(?)", "#()",  "?(#)",  "@#",
                              "-#", "[#]",  "#, ?", "#:?",  "#<?>", "# + ?", "inherited #"};
/// `#` stands for a line.
constexpr std::array statementWrappers{"try # finally # end;",
                                       "try # except # end;",
                                       "repeat # until true;",
                                       "while false do begin # end;",
                                       "with ? do begin # end;",
                                       "for ? in ? do begin # end;",
                                       "case ? of 0: begin # end else # end;",
                                       "exit; #"};

/// Picks random tokens and lines of one text.
class Picker {
public:
  Picker(std::string_view text, Random &random)
      : text(text), tokens(scanRawTokens(text, Mode::Fpc)), random(random) {}

  RawToken pickToken() { return pickRandom(tokens, random); }
  /// A name or a literal. One near `offset` is likely to be in scope there.
  RawToken pickOperand(Offset offset) {
    const auto center = std::ranges::lower_bound(tokens, offset, {}, &RawToken::begin);
    const std::ptrdiff_t radius = random() % 2 == 0 ? 40 : std::ssize(tokens);
    const auto first = center - std::min(radius, center - tokens.begin());
    const std::span near(first, center + std::min(radius, tokens.end() - center));
    RawToken operand = pickRandom(near, random);
    for (int attempt = 0; attempt < 20 && !isOperand(operand.kind); ++attempt)
      operand = pickRandom(near, random);
    return operand;
  }
  RawToken pickLine() {
    const Offset inside = pickToken().begin;
    return {.begin = static_cast<Offset>(text.substr(0, inside).rfind('\n') + 1),
            .end = static_cast<Offset>(std::min(text.find('\n', inside), text.size()))};
  }
  [[nodiscard]] std::string getText(RawToken range) const {
    return std::string(getTokenText(text, range));
  }

  std::string expandPattern(std::string_view pattern, RawToken range) {
    std::string filled;
    for (const char character : pattern)
      filled += character == '#'   ? getText(range)
                : character == '?' ? getText(pickOperand(range.begin))
                                   : std::string(1, character);
    return filled;
  }

private:
  static bool isOperand(Tok kind) {
    return isOneOf(kind, {Tok::Identifier, Tok::Integer, Tok::Real, Tok::String});
  }

  std::string_view text;
  std::vector<RawToken> tokens;
  Random &random;
};

Change createReplacement(RawToken range, std::string_view text) {
  return {range.begin, range.end, std::string(text)};
}

Change swapWithinGroup(Picker &picker, Random &random) {
  const auto &group = pickRandom(getTokenGroups(), random);
  RawToken token = picker.pickToken();
  const auto isToken = [&](std::string_view word) {
    return equalsIgnoringCase(word, picker.getText(token));
  };
  for (int attempt = 0; attempt < 60 && std::ranges::none_of(group, isToken); ++attempt)
    token = picker.pickToken();
  return createReplacement(token, pickRandom(group, random));
}

void addInvalidPrograms(std::vector<std::string> &programs) {
  const std::string cases =
      readFile(test::getSourceDirectory() / "tests/compiler/diagnostic_cases.txt").value();
  for (const std::string_view line : split(cases, '\n')) {
    if (line.empty() || line.starts_with('#') || line.starts_with('>') ||
        line.ends_with("{generated}"))
      continue;
    std::string &program = line.starts_with(' ') ? programs.back() : programs.emplace_back();
    program.append(line.substr(line.find(' ') + 1)) += '\n';
    constexpr std::string_view marker = "‸";
    if (const std::size_t offset = program.find(marker); offset != std::string::npos)
      program.erase(offset, marker.size());
  }
}

std::vector<std::string> readSeeds() {
  std::vector<std::string> programs(1);
  for (const char *name : fileNames)
    programs[0] +=
        readFile(test::getSourceDirectory() / "tests/compiler/sample" / name).value() + '\f';
  for (const auto &entry :
       fs::recursive_directory_iterator(test::getSourceDirectory() / "tests/programs"))
    if (entry.path().extension() == ".pas")
      programs.push_back(readFile(entry.path()).value());
  addInvalidPrograms(programs);
  std::ranges::sort(programs);
  return programs;
}

} // namespace

std::array<std::string, fileNames.size()> splitFiles(std::string_view input) {
  std::array<std::string, fileNames.size()> files;
  const std::vector<std::string_view> parts = split(input, '\f');
  std::copy_n(parts.begin(), std::min(parts.size(), files.size()), files.begin());
  return files;
}

const std::vector<std::string> &getPascalSeeds() {
  static const std::vector<std::string> programs = readSeeds();
  return programs;
}

Change createRandomChange(std::string_view text, Random &random) {
  Picker picker(text, random);
  const RawToken operand = picker.pickOperand(picker.pickToken().begin);
  const RawToken line = picker.pickLine();
  switch (random() % 16) {
  case 0:
    return createReplacement(picker.pickToken(), picker.getText(picker.pickToken()));
  case 1:
    return createReplacement(picker.pickToken(), " ");
  case 2:
    return createReplacement(line, "");
  case 3:
    return createReplacement(line, picker.getText(picker.pickLine()) + '\n' + picker.getText(line));
  case 4: {
    Picker other(pickRandom(getPascalSeeds(), random), random);
    return createReplacement(line, other.getText(other.pickLine()) + '\n' + picker.getText(line));
  }
  case 5:
    return createReplacement(line,
                             picker.expandPattern(pickRandom(statementWrappers, random), line));
  case 6: {
    const RawToken anchor = random() % 2 == 0 ? line : RawToken();
    return createReplacement(anchor, std::string(pickRandom(getTokenGroups().back(), random)) +
                                         picker.getText(anchor));
  }
  case 7:
    return createReplacement(operand, pickRandom(pickRandom(getTokenGroups(), random), random));
  case 8:
    return createReplacement(operand, picker.expandPattern(pickRandom(wrappers, random), operand));
  case 9:
  case 10:
  case 11:
    return createReplacement(operand, picker.expandPattern("?", operand));
  default:
    return swapWithinGroup(picker, random);
  }
}

std::string mutateTokens(std::string text, Random &random) {
  do {
    const Change change = createRandomChange(text, random);
    text.replace(change.begin, change.end - change.begin, change.text);
  } while (random() % 4 == 0);
  return text;
}

} // namespace pasj::fuzz
