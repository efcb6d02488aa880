#include "syntax/reserved_words.h"

#include "syntax/scanner.h"

namespace pasj {

bool isReserved(Tok word, const Dialect &dialect) {
  using enum Tok;
  switch (word) {
  case As:
  case Is:
  case Class:
  case ResourceString:
    return dialect.has(Feature::Classes);
  case Try:
  case Except:
  case Finally:
  case Raise:
    return dialect.has(Feature::Exceptions);
  case Initialization:
  case Finalization:
    return dialect.has(Feature::InitFinal);
  case Property:
    return dialect.has(Feature::Properties);
  case Operator:
    return dialect.mode == Mode::Fpc || dialect.mode == Mode::ObjFpc;
  case Bitpacked:
  case Constructor:
  case Destructor:
  case Exports:
  case Implementation:
  case Inherited:
  case Interface:
  case Library:
  case Object:
  case Shl:
  case Shr:
  case ThreadVar:
  case Unit:
  case Uses:
  case Xor:
    return dialect.mode != Mode::Iso;
  default:
    return isReservedWord(word);
  }
}

bool isPlainIdentifier(Tok word, const Dialect &dialect) {
  using enum Tok;
  switch (word) {
  case Specialize:
    return dialect.has(Feature::ClassicProcVars);
  case Class:
    return !isReserved(word, dialect) && !dialect.has(Feature::AdvancedRecords);
  case Try:
  case Raise:
  case Inherited:
  case Object:
  case Interface:
  case Bitpacked:
    return !isReserved(word, dialect);
  default:
    return false;
  }
}

} // namespace pasj
