#include "model/symbol.h"

#include <algorithm>
#include <array>
#include <bit>

namespace pasj {
namespace {

constexpr std::size_t longestUnindexed = 8;

std::size_t getFirstProbe(Name name) {
  const auto hash = static_cast<std::uint64_t>(name);
  return hash ^ hash >> 32;
}

} // namespace

Symbol *Scope::find(Name name) const {
  load();
  if (table.empty()) {
    for (auto entry = all.rbegin(); entry != all.rend(); ++entry)
      if ((*entry)->name == name)
        return *entry;
    return nullptr;
  }
  for (std::size_t probe = getFirstProbe(name);; ++probe)
    if (Symbol *symbol = table[probe & (table.size() - 1)];
        symbol == nullptr || symbol->name == name)
      return symbol;
}

void Scope::insert(Symbol *symbol) {
  for (std::size_t probe = getFirstProbe(symbol->name);; ++probe)
    if (Symbol *&slot = table[probe & (table.size() - 1)];
        slot == nullptr || slot->name == symbol->name) {
      slot = symbol;
      return;
    }
}

void Scope::add(Symbol *symbol) {
  all.push_back(symbol);
  if (all.size() <= longestUnindexed)
    return;
  if (all.size() * 2 <= table.size())
    return insert(symbol);
  table.assign(std::bit_ceil(all.size() * 4), nullptr);
  for (Symbol *candidate : all)
    insert(candidate);
}

std::vector<const Routine *> findOverloads(const Scope &scope, Name name) {
  std::vector<const Routine *> overloads;
  const Symbol *last = scope.find(name);
  for (const Routine *candidate = last == nullptr ? nullptr : last->as<Routine>();
       candidate != nullptr; candidate = candidate->previousOverload)
    overloads.push_back(candidate);
  return overloads;
}

Node findDirective(const Routine &routine, Name name) {
  for (const Node directive : routine.heading.next())
    if (directive.is(Syn::Directive) && directive.name() == name)
      return directive;
  return {};
}

Node findCallingConvention(const Routine &routine) {
  for (const Name name : {"cdecl"_name, "stdcall"_name, "safecall"_name, "cppdecl"_name})
    if (const Node directive = findDirective(routine, name))
      return directive;
  return {};
}

bool hasSameParameters(const Signature &left, const Signature &right) {
  return std::ranges::equal(left.parameters, right.parameters,
                            [](const Variable *x, const Variable *y) {
                              const Type *p = x->type->identity();
                              const Type *q = y->type->identity();
                              const bool areNamed = !p->name.empty() && !q->name.empty();
                              return p == q || p == &builtin.error || q == &builtin.error ||
                                     (!areNamed && p->kind == q->kind && isEquivalent(p, q));
                            });
}

Symbol *Structure::findMember(Name name) const {
  Symbol *ownSymbol = members.find(name);
  return ownSymbol != nullptr || parent == nullptr ? ownSymbol
                                                   : parent->structure->findMember(name);
}

bool hasRecoveryHeading(const Routine &routine) {
  return routine.definition && routine.definition.isSwitchOn(Switch::Recovery);
}

bool JavaBinding::accessesDevice() const {
  constexpr auto devices = std::to_array<std::string_view>(
      {"pasj.rt.BinaryFile", "pasj.rt.Crt", "pasj.rt.Dos", "pasj.rt.FileSystem", "pasj.rt.Graph",
       "pasj.rt.Handles", "pasj.rt.IsoText", "pasj.rt.TextFile", "pasj.rt.TextReader",
       "pasj.rt.TextWriter"});
  return std::ranges::any_of(devices,
                             [&](std::string_view prefix) { return owner.starts_with(prefix); });
}

} // namespace pasj
