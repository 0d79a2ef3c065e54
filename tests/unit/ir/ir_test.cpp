#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <array>
#include <stdexcept>

#include "compiler/ir/builder.h"
#include "compiler/ir/dominators.h"
#include "compiler/ir/print.h"
#include "compiler/ir/verify.h"
#include "runtime/abi/value.h"

namespace qsc::ir {
namespace {

using language::Operator;
using ::testing::HasSubstr;

/// Empty for a valid module.
std::string faultOf(const Module& module) {
  try {
    verify(module);
    return {};
  } catch (const std::logic_error& error) {
    return error.what();
  }
}

/// A function of a Real and a Bool that gives a Real.
class OneFunction : public ::testing::Test {
 protected:
  [[nodiscard]] std::string fault() const { return faultOf(module); }

  Module module;
  const Value function = module.declare("f", {Type::Real, {Type::Real, Type::Bool}}, Purpose::Hot);
  Builder code{module, function};
  const Value real = code.parameter(0);
  const Value condition = code.parameter(1);
};

TEST_F(OneFunction, PrintsAsItWasBuilt) {
  const Value table = module.numbers(std::array{1.5, 2.0});
  const Value chosen = code.variable(Type::Real);
  code.store(chosen, code.negate(real));
  code.when(code.apply(Operator::Less, real, 3),
            [&] { code.store(chosen, code.load(Type::Real, code.element(Type::Real, table, condition))); });
  code.leave(code.choose(condition, code.load(Type::Real, chosen), 0));

  EXPECT_EQ(fault(), "");
  EXPECT_EQ(print(module), R"(#0 = [1.5, 2.0]

hot @f(real, bool): real
  $0: real[1]
L0:
  %0: real = negate p0
  store $0, %0
  %1: bool = p0 < 3.0
  branch %1, L1, L2
L1:
  %2: count = convert p1
  %3: pointer = element real #0[%2]
  %4: real = load %3
  store $0, %4
  jump L2
L2:
  %5: real = load $0
  %6: real = p1 ? %5 : 0.0
  return %6
)");
}

TEST_F(OneFunction, ConstantsTakeTheTypeOfTheirPlace) {
  EXPECT_EQ(code.as(Type::Real, 7), Value::real(7));
  EXPECT_EQ(code.as(Type::Real, code.as(Type::Bool, true)), Value::real(1));
  EXPECT_EQ(code.as(Type::Count, code.as(Type::Int, -1)), Value::integer(Type::Count, -1));
  EXPECT_EQ(code.as(Type::Int, (std::int64_t{1} << 32) + 5), Value::integer(Type::Int, 5));
  EXPECT_EQ(code.as(Type::Pointer, nullptr), Value::integer(Type::Pointer, 0));
  EXPECT_NE(code.as(Type::Pointer, nullptr), nullptr);
  EXPECT_TRUE(module.functions[0].blocks[0].instructions.empty());
}

TEST_F(OneFunction, ATaggedNaNKeepsItsBits) {
  code.leave(code.as(Type::Real, abi::Value::string(9).plain()));
  EXPECT_THAT(print(module), HasSubstr("return nan:7ffd000000000009\n"));
}

TEST_F(OneFunction, ArgumentsAreConvertedForTheRuntime) {
  code.leave(code.call(EntryPoint::qscDivide, std::array<Operand, 3>{1, condition, 12}));
  EXPECT_EQ(fault(), "");
  EXPECT_THAT(print(module), HasSubstr("  %0: real = convert p1\n  %1: real = qscDivide(1.0, %0, 12)\n"));
}

TEST_F(OneFunction, AnotherCanBeWrittenInTheMiddleOfIt) {
  for (int count = 0; count < 100; ++count) {
    const Value inner = module.declare("inner", {Type::Real, {}}, Purpose::Hot);
    Builder(module, inner).leave(Value::real(count));
    code.call(inner, {});
  }
  code.leave(real);
  EXPECT_EQ(fault(), "");
  EXPECT_EQ(module.functions[0].blocks[0].instructions.size(), 100);
}

TEST_F(OneFunction, NothingFollowsAnExit) {
  code.leave(real);
  EXPECT_FALSE(code.isOpen());
  EXPECT_THROW(code.leave(real), std::logic_error);
  EXPECT_THROW(static_cast<void>(code.negate(real)), std::logic_error);
}

TEST_F(OneFunction, AResultOfOneBranchIsNotKnownAfterTheJoin) {
  Value negated;
  code.when(condition, [&] { negated = code.negate(real); });
  code.leave(negated);
  EXPECT_THAT(fault(), HasSubstr("f, at `return %0`: an operand is not set on every way here"));
}

TEST_F(OneFunction, ANullValueIsNoOperand) {
  code.store(code.variable(Type::Real), nullptr);
  EXPECT_THAT(fault(), HasSubstr("`store $0, none`: an operand does not exist"));
}

TEST_F(OneFunction, AConditionIsABool) {
  code.when(real, [] {});
  EXPECT_THAT(fault(), HasSubstr("`branch p0, L1, L2`: an operand has the wrong type"));
}

TEST_F(OneFunction, RealsHaveNoRemainder) {
  code.leave(code.apply(Operator::Remainder, real, 2));
  EXPECT_THAT(fault(), HasSubstr("the operation does not take this type"));
}

TEST_F(OneFunction, APointerIsNoNumber) {
  code.leave(code.as(Type::Real, function));
  EXPECT_THAT(fault(), HasSubstr("only numbers can be converted"));
}

TEST_F(OneFunction, ItReturnsWhatItsSignatureSays) {
  code.leave();
  EXPECT_THAT(fault(), HasSubstr("`return`: the result has the wrong type"));
}

TEST_F(OneFunction, ACallHasAllItsArguments) {
  code.leave(code.call(function, std::array<Operand, 1>{real}));
  EXPECT_THAT(fault(), HasSubstr("the number of arguments is wrong"));
}

TEST_F(OneFunction, OnlyALabelThatIsJumpedToNeedsAPlace) {
  const Label nowhere = code.label();
  EXPECT_EQ(fault(), "");
  code.jump(nowhere);
  EXPECT_THAT(fault(), HasSubstr("the label has no block"));
}

TEST_F(OneFunction, ALabelHasOnePlace) {
  const Label twice = code.label();
  code.place(twice);
  code.place(twice);
  EXPECT_THAT(fault(), HasSubstr("a block has no label of its own"));
}

TEST(Verifier, WantsEachFunctionWritten) {
  Module module;
  static_cast<void>(module.declare("forgotten", {}, Purpose::Cold));
  EXPECT_THAT(faultOf(module), HasSubstr("forgotten: it was declared but not written"));
}

TEST(Verifier, KeepsFastAndWatchedMovesApart) {
  const auto faultOfGoingOn = [](Purpose from, Purpose to) {
    const Signature move{Type::Void, {Type::Pointer, Type::Pointer}};
    Module module;
    const Value target = module.declare("target", move, to);
    Builder(module, target).leave();
    Builder code(module, module.declare("source", move, from));
    code.continueWith(target, code.parameter(0), code.parameter(1));
    return faultOf(module);
  };
  EXPECT_EQ(faultOfGoingOn(Purpose::Move, Purpose::Move), "");
  EXPECT_THAT(faultOfGoingOn(Purpose::Move, Purpose::ColdMove), HasSubstr("only moves of one purpose"));
  EXPECT_THAT(faultOfGoingOn(Purpose::Hot, Purpose::Hot), HasSubstr("only moves of one purpose"));
}

TEST(Verifier, ChecksGlobals) {
  Module module;
  const Value counts = module.wholeNumbers(std::array<std::int64_t, 2>{3, 4});
  module.add({"record", {Addresses{counts, nullptr}, Bytes{"abcd", 4}}});
  EXPECT_EQ(faultOf(module), "");
  EXPECT_EQ(print(module), "#0 = [3, 4]\n#1 record = [#0, none] [4 bytes]\n");

  Module twice = module;
  twice.add({"record", {Bytes{}}});
  EXPECT_THAT(faultOf(twice), HasSubstr("record: it is exported twice"));
  module.add({{}, {Addresses{Value::real(1)}}});
  EXPECT_THAT(faultOf(module), HasSubstr("global 2: an address is not"));
}

TEST(EntryPoints, HaveTheTypesOfTheirDeclarations) {
  using enum Type;
  EXPECT_EQ(specOf(EntryPoint::qscSeize).name, "qscSeize");
  EXPECT_EQ(specOf(EntryPoint::qscSeize).signature, (Signature{Bool, {Pointer, Pointer, Pointer, Int}}));
  EXPECT_EQ(specOf(EntryPoint::qscMath).signature, (Signature{Real, {Byte, Real, Int}}));
  EXPECT_EQ(specOf(EntryPoint::qscSpecified).signature, (Signature{Real, {Real, Int}}));
  EXPECT_EQ(specOf(EntryPoint::qscLeaveCall).signature, (Signature{Void, {Pointer, Count}}));
}

bool reachesWithout(const Function& function, Label goal, Label avoided) {
  std::vector<bool> seen(function.labelCount);
  std::vector<Label> pending{Label(0U)};
  while (!pending.empty()) {
    const Label label = pending.back();
    pending.pop_back();
    if (label == avoided || seen[label.index]) continue;
    seen[label.index] = true;
    for (const Label target : targetsOf(function.blocks[label.index].exit)) pending.push_back(target);
  }
  return seen[goal.index];
}

RC_GTEST_PROP(Dominators, AreTheBlocksWithoutWhichThereIsNoWay, ()) {
  Function function{.labelCount = *rc::gen::inRange(2U, 14U)};
  const auto anyLabel = [&] { return Label(*rc::gen::resize(100, rc::gen::inRange(1U, function.labelCount))); };
  for (std::uint32_t index = 0; index < function.labelCount; ++index) {
    function.blocks.push_back({Label(index), {}, Branch{{}, anyLabel(), anyLabel()}});
  }
  const Dominators dominators(function);
  for (const Block& earlier : function.blocks) {
    for (const Block& later : function.blocks)
      RC_ASSERT(dominators.dominates(earlier.label, later.label) !=
                reachesWithout(function, later.label, earlier.label));
  }
}

}  // namespace
}  // namespace qsc::ir
