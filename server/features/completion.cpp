#include "server/features/completion.h"

#include "model/java/imports.h"
#include "server/features/completion_context.h"
#include "server/features/raw_tokens.h"
#include "server/project/source_search.h"
#include "server/support/text.h"
#include "support/embedded.h"

#include <format>
#include <ranges>
#include <unordered_set>

namespace pasj {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxItemCount = 200;

struct Keyword {
  std::string_view word;
  unsigned contextKinds;
  std::string_view snippet = {};
  std::optional<Feature> requiredFeature = {};
};

constexpr unsigned atSection = AtFileStart | AtDeclaration;

constexpr Keyword keywords[] = {
    {"program", AtFileStart, "program ${1:Name};\n\nbegin\n\t$0\nend."},
    {"unit", AtFileStart, "unit ${1:Name};\n\ninterface\n\n$0\n\nimplementation\n\nend."},
    {"uses", atSection},
    {"const", atSection},
    {"type", atSection},
    {"var", atSection},
    {"label", atSection},
    {"procedure", atSection, "procedure ${1:Name}($2);\nbegin\n\t$0\nend;"},
    {"function", atSection, "function ${1:Name}($2): ${3:Integer};\nbegin\n\t$0\nend;"},
    {"forward", AtDeclaration},
    {"interface", AtDeclaration},
    {"implementation", AtDeclaration},
    {"initialization", AtDeclaration},
    {"finalization", AtDeclaration | AtStatement, {}, Feature::InitFinal},
    {"begin", atSection | AtStatement, "begin\n\t$0\nend"},
    {"end", AtDeclaration | AtStatement | AfterOperand},
    {"if", AtStatement, "if ${1:condition} then\n\t$0"},
    {"case", AtStatement, "case ${1:value} of\n\t$0\nend;"},
    {"for", AtStatement, "for ${1:i} := ${2:1} to ${3:n} do\n\t$0"},
    {"while", AtStatement, "while ${1:condition} do\n\t$0"},
    {"repeat", AtStatement, "repeat\n\t$0\nuntil ${1:condition};"},
    {"with", AtStatement, "with ${1:item} do\n\t$0"},
    {"goto", AtStatement},
    {"try", AtStatement, "try\n\t$0\nfinally\n\t$1\nend;", Feature::Exceptions},
    {"except", AtStatement, {}, Feature::Exceptions},
    {"finally", AtStatement, {}, Feature::Exceptions},
    {"raise", AtStatement, {}, Feature::Exceptions},
    {"inherited", AtStatement | AtExpression, {}, Feature::Classes},
    {"else", AtStatement | AfterOperand},
    {"until", AtStatement | AfterOperand},
    {"array", AtType, "array[${1:1..10}] of ${2:Integer}"},
    {"record", AtType, "record\n\t$0\nend"},
    {"set", AtType, "set of $0"},
    {"file", AtType},
    {"packed", AtType},
    {"string", AtType},
    {"class", AtType, {}, Feature::Classes},
    {"not", AtExpression},
    {"nil", AtExpression},
    {"then", AfterOperand},
    {"do", AfterOperand},
    {"of", AfterOperand},
    {"to", AfterOperand},
    {"downto", AfterOperand},
    {"and", AfterOperand},
    {"or", AfterOperand},
    {"xor", AfterOperand},
    {"div", AfterOperand},
    {"mod", AfterOperand},
    {"shl", AfterOperand},
    {"shr", AfterOperand},
    {"in", AfterOperand},
};

CompletionKind getCompletionKind(const Symbol &symbol) {
  switch (symbol.kind) {
  case SymbolKind::Unit:
    return CompletionKind::Unit;
  case SymbolKind::Constant:
  case SymbolKind::Label:
    return symbol.type->is(TypeKind::Enum) ? CompletionKind::EnumMember : CompletionKind::Constant;
  case SymbolKind::Type:
    return symbol.type->is(TypeKind::Record) ? CompletionKind::Record : CompletionKind::Class;
  case SymbolKind::Field:
    return CompletionKind::Field;
  case SymbolKind::Routine:
    return symbol.memberOf ? CompletionKind::Method : CompletionKind::Function;
  case SymbolKind::Property:
    return CompletionKind::Property;
  case SymbolKind::Variable:
    break;
  }
  return CompletionKind::Variable;
}

bool isAllowed(const Symbol &symbol, ContextKind contextKind) {
  switch (contextKind) {
  case AtType:
    return isOneOf(symbol.kind, {SymbolKind::Type, SymbolKind::Unit});
  case AtStatement:
  case AtExpression:
    return symbol.kind != SymbolKind::Label;
  case AtLabel:
    return symbol.kind == SymbolKind::Label;
  default:
    return contextKind == AtMember;
  }
}

/// Returns the type of `node`. The checker records none for an incomplete expression, so this falls
/// back to the types of its names.
const Type *inferType(const Snapshot &snapshot, Node node) {
  if (const Type *type = snapshot.getModel().findType(node); type && !type->isError())
    return type;
  if (const Symbol *symbol = findNodeSymbol(snapshot.unit, node))
    return getValueType(*symbol);
  const Type *inner = node.first() ? inferType(snapshot, node.first()) : &builtin.error;
  const bool isElementAccess = node.is(Syn::Index) || node.is(Syn::Dereference);
  return isElementAccess && inner->element ? inner->element : inner;
}

std::string escapeName(std::string_view name) {
  return (isReservedWord(scan(name, 0, false).kind) ? "&" : "") + std::string(name);
}

/// Returns true if the Java `member` is accessed through its class, not an instance.
bool isStaticMember(const Symbol &member) {
  if (const auto *method = member.as<Routine>())
    return method->isStatic || method->form == Routine::Form::Constructor;
  return member.kind != SymbolKind::Property || member.as<Property>()->isClassProperty;
}

class Completer {
public:
  Completer(const Snapshot &snapshot, Offset cursor)
      : snapshot(snapshot), context(computeCompletionContext(snapshot, cursor)) {}

  CompletionList run(Snippets snippets) {
    for (const Node record : WithStatementSyntax(context.withStatement).getRecords())
      addTypeMembers(inferType(snapshot, record));
    if (const std::string qualifier = getUnitQualifier(); !qualifier.empty()) {
      addUnitNames(qualifier);
      addPackages(qualifier);
    } else if (context.kind == AtMember) {
      addMembers();
    } else if (context.kind == AtUnitName) {
      addUnitNames("");
    } else if (context.kind & (AtType | AtStatement | AtExpression | AtLabel)) {
      for (const Symbol *symbol :
           snapshot.getModel().findVisibleSymbols(*context.fragment, context.token))
        add(*symbol);
    }
    // The library's names come last, and in its own order, which has the common ones first.
    const auto libraryBegin =
        std::stable_partition(candidates.begin(), candidates.end(), isUserDefined);
    const std::vector<Candidate> libraryCandidates(candidates.rbegin(),
                                                   std::make_reverse_iterator(libraryBegin));
    candidates.erase(libraryBegin, candidates.end());
    addKeywords(snippets);
    candidates.insert(candidates.end(), libraryCandidates.begin(), libraryCandidates.end());
    std::stable_partition(candidates.begin(), candidates.end(), [&](const Candidate &candidate) {
      return equalsIgnoringCase(candidate.item.label.substr(0, context.prefix.size()),
                                context.prefix);
    });
    return createList();
  }

private:
  struct Candidate {
    CompletionItem item;
    const Symbol *symbol = nullptr;
  };

  static bool isUserDefined(const Candidate &candidate) {
    return !candidate.symbol || !candidate.symbol->unit || !candidate.symbol->unit->isLibrary;
  }

  CompletionList createList() {
    CompletionList list{.isIncomplete =
                            candidates.size() > maxItemCount || !context.prefix.empty()};
    candidates.resize(std::min(candidates.size(), maxItemCount));
    for (auto &[item, symbol] : candidates) {
      if (symbol)
        item.detail = formatDeclaration(*symbol);
      list.items.push_back(std::move(item));
    }
    return list;
  }

  /// An inner name shadows an outer one, even if it is not allowed in this context.
  bool isNewMatch(std::string_view name) {
    return matchesFuzzily(name, context.prefix) && seenNames.insert(hashName(name)).second;
  }

  void add(const Symbol &symbol) {

    if (symbol.unit && symbol.unit->isJavaPackage)
      addJava(symbol);
    else if (!symbol.isInternal() && isWord(scan(symbol.spelling, 0, false).kind) &&
             isNewMatch(symbol.spelling) && isAllowed(symbol, context.kind))
      candidates.push_back({{escapeName(symbol.spelling), getCompletionKind(symbol)}, &symbol});
  }

  /// Java's names may differ in case alone, and may be Pascal's keywords.
  void addJava(const Symbol &symbol) {
    const bool isNew = symbol.memberOf ? matchesFuzzily(symbol.spelling, context.prefix) &&
                                             seenJavaNames.insert(symbol.spelling).second
                                       : isNewMatch(symbol.spelling);

    if (!isNew || !isAllowed(symbol, context.kind) ||
        (!symbol.memberOf && !context.prefix.empty() &&
         !snapshot.workspace.getJavaImports().resolve(*symbol.unit->scope.find(symbol.name))))
      return;
    candidates.push_back({{escapeName(symbol.spelling), getCompletionKind(symbol)}, &symbol});
  }

  /// In a `uses` clause, the dotted name before the cursor, in lower case and with its last dot.
  [[nodiscard]] std::string getUnitQualifier() const {
    std::string name;
    for (const Node node : context.kind == AtMember ? context.fragment->findPathTo(context.token)
                                                    : std::vector<Node>())
      if (UsedUnitSyntax::matches(node))
        for (const Node part : DottedNameSyntax(UsedUnitSyntax(node).getName()).getNames())
          if (part.beginToken() <= context.token)
            name += toLowerCase(part.text()) + ".";
    return name;
  }

  void addPackages(std::string qualifier) {
    std::ranges::replace(qualifier, '.', '/');
    for (const std::string &package : snapshot.workspace.getJavaImports().packageNames())
      if (const std::string name =
              package.substr(0, package.find('/', qualifier.size())).erase(0, qualifier.size());
          package.starts_with(qualifier) && isNewMatch(name))
        candidates.push_back({{escapeName(name), CompletionKind::Unit}});
  }

  void addMembers() {
    const std::vector<Node> path = context.fragment->findPathTo(context.token);
    const auto receiver = std::ranges::find_if(path, [&](Node node) {
      return node.endToken() == context.token + 1 &&
             isOneOf(node.kind(), {Syn::Name, Syn::Member, Syn::Index, Syn::Call, Syn::Dereference,
                                   Syn::Parenthesized, Syn::TypeArguments});
    });
    if (receiver == path.end())
      return;
    const Symbol *receiverSymbol = findNodeSymbol(snapshot.unit, *receiver);
    if (receiverSymbol && receiverSymbol->kind == SymbolKind::Unit) {
      for (const Symbol *symbol : receiverSymbol->unit->scope.symbols())
        if (receiverSymbol->unit == &snapshot.unit ||
            symbol->order <= receiverSymbol->unit->interfaceEnd)
          add(*symbol);
      return;
    }
    addTypeMembers(inferType(snapshot, *receiver),
                   receiver->is(Syn::TypeArguments) ||
                       (receiverSymbol && receiverSymbol->kind == SymbolKind::Type));
  }

  void addTypeMembers(const Type *type, bool isTypeName = false) {
    for (const Symbol *member : snapshot.getModel().findAccessibleMembers(
             type, isTypeName, *context.fragment, context.token))
      if (!member->unit->isJavaPackage || isStaticMember(*member) == isTypeName)
        add(*member);
  }

  /// Adds the rest of each unit name that starts with `qualifier`.
  void addUnitNames(const std::string &qualifier) {
    PathSet files;
    addSourceFiles(files, snapshot.unit.file().path().parent_path(), SearchDepth::Shallow);
    for (const fs::path &directory : snapshot.options.unitPaths)
      addSourceFiles(files, directory, SearchDepth::Shallow);
    for (const EmbeddedFile &file : getLibraryFiles())
      files.emplace(file.path);
    seenNames = {snapshot.unit.symbol.name, "system"_name, "objpas"_name, "iso7185"_name};
    for (const fs::path &file : files)
      if (const std::string name = file.stem();
          isOneOf(hashName(file.extension().native()), {".pas"_name, ".pp"_name}) &&
          file != snapshot.unit.file().path() && toLowerCase(name).starts_with(qualifier) &&
          isNewMatch(name.substr(qualifier.size())))
        candidates.push_back({{name.substr(qualifier.size()), CompletionKind::Unit}});
  }

  void addKeywords(Snippets snippets) {
    for (const Keyword &keyword : keywords) {
      if (!(keyword.contextKinds & context.kind) || !isNewMatch(keyword.word) ||
          (keyword.requiredFeature && !snapshot.unit.tree.dialect.has(*keyword.requiredFeature)))
        continue;
      const std::string word(keyword.word);
      candidates.push_back({{word, CompletionKind::Keyword}});
      if (snippets == Snippets::Supported && !keyword.snippet.empty())
        candidates.push_back(
            {{.label = word + " …", .kind = CompletionKind::Snippet, .snippet = keyword.snippet}});
    }
  }

  const Snapshot &snapshot;
  CompletionContext context;
  std::unordered_set<Name> seenNames;
  std::unordered_set<std::string_view> seenJavaNames;
  std::vector<Candidate> candidates;
};

} // namespace

CompletionList computeCompletions(const Snapshot &snapshot, Offset cursor, Snippets snippets) {
  return Completer(snapshot, cursor).run(snippets);
}

} // namespace pasj
