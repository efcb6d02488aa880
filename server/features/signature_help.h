// The parameters of the call that is being written.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

struct SignatureInfo {
  std::string label;
  std::optional<std::string> documentation;
  std::vector<std::string> parameterLabels; // substrings of `label`
};

struct SignatureHelp {
  std::vector<SignatureInfo> signatures;
  unsigned activeSignature = 0;
  unsigned activeParameter = 0;
};

/// Returns the overloads of the innermost call whose argument list contains `cursor`, if any.
std::optional<SignatureHelp> computeSignatureHelp(const Snapshot &snapshot, Offset cursor);

/// Returns the signature of `symbol`, a routine or a value of procedural type, or null.
const Signature *findSignature(const Symbol &symbol);
/// Returns the parameters of `signature` without the hidden ones.
std::vector<const Variable *> getExplicitParameters(const Signature &signature);

} // namespace pasj
