// The classes of one program while they are written, and the state that their methods share.
#pragma once

#include "classfile/class_writer.h"
#include "jvm/abi/jvm_names.h"
#include "model/program_source.h"
#include "transforms/pass_manager.h"

#include <deque>
#include <functional>
#include <map>

namespace pasj {

struct ClassFile {
  std::string name; // with slashes
  std::string bytes;
};

/// The source of a method, for listings.
struct MethodOrigin {
  const Routine *routine;
  const SourceFile *file;
  std::string owner, name, descriptor;
};

/// The attributes of a method that javac reads from a unit's jar.
struct Export {
  std::vector<std::string_view> parameterNames;
  bool isHidden = false; // an overload differs from it only in its result
};

/// The glue code that calls into Java have requested. It is written after all routines.
struct JavaGlue {
  struct Helper {
    jvm::Member method;
    const Structure *host; // the Pascal class that may make the call, or that is instantiated
    const Routine *target;
    bool isInherited = false;
  };
  struct Adapter {
    std::string_view name;
    const Signature *signature;
    const Type *interface;
  };

  std::vector<Helper> helpers;
  std::vector<Adapter> adapters;
};

class ProgramOutput {
public:
  /// Analyzes the program `root`. If `program.diagnostics` is not empty, nothing may be written.
  ProgramOutput(ProgramSource &source, Unit &root, const PassOptions &passOptions);

  /// Returns the class `name`, and creates it if it is new.
  jvm::ClassWriter &getClassByName(const std::string &name,
                                   std::string_view superName = "java/lang/Object",
                                   unsigned access = jvm::Public | jvm::Super);
  jvm::ClassWriter &getClass(const Unit &unit);
  jvm::ClassWriter &getClass(const Structure &structure);
  std::string_view getSuperclassName(const Structure &structure);
  /// Returns the name of the program's synthetic class for `role`.
  const std::string &getSyntheticClassName(std::string_view role) {
    return names.intern(names.getClassName(root) + "$$" + std::string(role));
  }
  /// Adds to `owner` a method whose code `write` emits. Reports at `syntax` if it is too large.
  void addMethod(jvm::ClassWriter &owner, unsigned access, std::string_view name,
                 jvm::Descriptor type, Node syntax,
                 const std::function<void(jvm::CodeBuilder &)> &write);

  const jvm::Member &getField(const Symbol &symbol);
  /// Returns the static method with the code of `routine`, or the Java method that it is bound to.
  /// Its parameters are Self, the declared ones and the captured variables.
  const jvm::Member &getBodyMethod(const Routine &routine);
  const jvm::Member &getBodyMethod(const Method &outlinedMethod);
  /// Returns the instance method through which the virtual or interface `method` is called.
  jvm::Member getSlotMethod(const Routine &method);
  /// Returns true if `method`, of a type-punned record or `object`, receives Self as a `Ptr`.
  bool hasPtrSelf(const Routine &method);
  /// Returns the static method that dispatches the virtual `method` for such a Self.
  jvm::Member getPtrDispatcher(const Routine &method);
  /// Returns the method descriptor of `signature` in which every reference is wide.
  std::string computeWideDescriptor(const Signature &signature);

  /// Returns a static field with `constant`: a string, a set or an 80-bit real.
  jvm::Member getLiteralField(const Ir *constant);
  /// Returns a new static field with an object of `type` for one code site, such as an object pool.
  jvm::Member createSiteObject(jvm::Descriptor type);
  /// Returns the field with the object through which a `Ptr` accesses static variables.
  jvm::Member getGlobalsField();
  /// Returns the static method that calls a `Proc` of `signature`.
  jvm::Member getDispatcher(const Signature &signature);
  /// Returns the index by which a `Ptr` identifies the static `variable`.
  std::int32_t getStaticIndex(const Variable &variable);

  /// Serializes `writer`. Nothing may be added to it afterwards.
  void close(jvm::ClassWriter &writer);
  /// Closes the remaining classes, and returns all class files.
  std::vector<ClassFile> finish();

  PassManager passes;
  AnalysisCache &analyses;
  JvmNames names;
  ProgramAnalysis program;
  RollbackAnalysis rollback;
  Unit &root;
  std::vector<Diagnostic> diagnostics;
  bool keepsOrigins; // for listings
  std::vector<MethodOrigin> origins;
  std::vector<std::pair<jvm::Member, const Signature *>> dispatchers;
  std::vector<const Variable *> addressedStatics;
  JavaGlue glue;
  std::map<std::pair<std::string, std::string>, Export>
      exports; // by class, and name with descriptor

private:
  struct LiteralClass {
    jvm::ClassWriter &writer;
    jvm::CodeBuilder initializer;
  };

  std::string_view createUniqueName(std::string_view owner, const std::string &baseName);
  jvm::Member addConstantField(jvm::Descriptor type,
                               const std::function<void(jvm::CodeBuilder &)> &push);

  ProgramSource &source;
  std::deque<jvm::ClassWriter> classes;
  std::unordered_map<std::string_view, jvm::ClassWriter *> byName; // those still open
  std::vector<ClassFile> files;
  std::unordered_map<const void *, jvm::Member> members;
  std::unordered_map<std::string, int> nameCounts;
  std::unordered_map<const Variable *, std::int32_t> staticIndices;
  std::deque<LiteralClass> literalClasses;
  std::size_t constantFieldCount = 0;
  std::unordered_map<std::u16string, jvm::Member> literals;
};

} // namespace pasj
