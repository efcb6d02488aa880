// The printer and the verifier of the IR.
#include "driver/listing.h"
#include "ir/verifier.h"
#include "tests/compiler/project.h"
#include "tests/support/paths.h"

#include <doctest/doctest.h>

namespace pasj::test {
namespace {

std::string printIr(const std::string &program) {
  Project project(program);
  return listStage(project.workspace, project.root(), nullptr, "ir").text;
}

TEST_CASE("the IR is printed with types, and with numbers for labels and temporaries") {
  CHECK(printIr("var Sum, Step: Longint; begin for Step := 1 to Sum do Inc(Sum, Step) end.") ==
        R"ir(routine main
  (Block
    (Block
      (Block
        (Block
          (Block
            (Assign %1 Sum)
            (If
              (Greater:Boolean 1 %1)
              (Goto @1))
            (Assign %2 0)
            (Label @2)
            (Assign %2 (Add:Longint %2 1))
            (Assign Step %2)
            (Assign Sum (Convert:Longint (Add:Int64 (Convert:Int64 Sum) (Convert:Int64 Step))))
            (Label @3)
            (If
              (Less:Boolean %2 %1)
              (Goto @2))
            (Label @1)))))
    (Label @4))
)ir");
}

TEST_CASE("the IR of every test program passes the verifier after lowering and after each pass") {
  std::size_t programCount = 0;
  for (const auto &entry :
       std::filesystem::recursive_directory_iterator(getSourceDirectory() / "tests/programs")) {
    std::filesystem::path program = entry.path();
    if (program.extension() != ".out")
      continue;
    INFO(program.replace_extension(".pas").string());
    FileSystem disk;
    Workspace workspace(disk, {}, Purpose::Edit);
    CHECK_FALSE(
        listStage(workspace, *workspace.open(program.replace_extension(".pas")), nullptr, "ir")
            .text.empty());
    ++programCount;
  }
  CHECK(programCount > 100);
}

struct IrFixture {
  const Ir *createNode(Op op, const Type *type, std::vector<const Ir *> operands = {},
                       const Symbol *symbol = nullptr) {
    Ir model{.op = op, .type = type};
    model.symbol = symbol;
    return Ir::create(arena, model, operands);
  }

  const Ir *createStatement(Op op, std::vector<const Ir *> operands = {},
                            const Symbol *symbol = nullptr) {
    return createNode(op, &builtin.voidType, std::move(operands), symbol);
  }

  /// Whether `code` has exactly one violation, whose description contains `expected`.
  static bool hasViolation(const Ir *code, std::string_view expected) {
    Routine routine;
    const std::vector<std::string> violations = verifyRoutine(routine, code);
    return violations.size() == 1 && violations[0].contains(expected);
  }

  Arena arena;
};

TEST_CASE_FIXTURE(IrFixture, "the verifier names the invariant that a node violates") {
  const Label label;
  const Routine callee;
  const Ir *number = createNode(Op::Ordinal, &builtin.longInt);
  const Ir *empty = createStatement(Op::Block);
  const Ir *target = createStatement(Op::Label, {}, &label);
  CHECK(hasViolation(createStatement(Op::Assign, {number, number}), "lvalue"));
  CHECK(hasViolation(createStatement(Op::If, {number, empty}), "condition"));
  CHECK(hasViolation(createNode(Op::Add, &builtin.longInt, {number}), "has 1 operands"));
  CHECK(hasViolation(createNode(Op::Less, &builtin.longInt, {number, number}), "Boolean"));
  CHECK(hasViolation(createStatement(Op::Call, {number}, &callee), "each parameter"));
  CHECK(hasViolation(createStatement(Op::Case, {number, empty, empty}), "must be arms"));
  CHECK(hasViolation(createStatement(Op::Block, {createStatement(Op::List)}), "must not remain"));
  CHECK(hasViolation(createNode(Op::Block, &builtin.longInt, {empty}), "last operand"));
  CHECK(hasViolation(createNode(Op::SpeculativeFloat, &builtin.real, {number}), "floating-point"));
  CHECK(hasViolation(createStatement(Op::Goto, {}, &label), "its label"));
  CHECK(hasViolation(createStatement(Op::Block, {target, target}), "once"));
}

} // namespace
} // namespace pasj::test
