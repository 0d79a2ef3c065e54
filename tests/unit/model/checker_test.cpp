#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "tests/unit/model/checked.h"
#include "tests/unit/model/samples.h"

namespace qsc::model {
namespace {

using ::testing::ElementsAre;

/// The block that a line gives, with the model that it stands in.
template <class Action>
struct Typed : Checked {
  explicit Typed(const std::string& line) : Checked(around(line)), action(std::get<Action>(sound().block(2).action)) {}
  const Action* operator->() const { return &action; }

  const Action& action;
};

/// Each error's name, and the text that it marks.
std::vector<std::string> errorsIn(const std::string& line) {
  const Checked checked(around(line));
  std::vector<std::string> errors;
  for (const Diagnostic& each : checked.diagnostics.all()) {
    if (each.severity == Severity::Error)
      errors.push_back(fmt::format("{}[{}]", each.id, checked.sources.text(each.range)));
  }
  return errors;
}

TEST(Checker, HasASampleOfEachVerbAndType) {
  std::set<std::string> verbs;
  std::set<std::size_t> types;
  for (const Sample& sample : samples) {
    const Checked checked(around(sample.line));
    verbs.insert(checked.sound().block(2).type);
    types.insert(checked.model.block(2).action.index());
  }
  EXPECT_EQ(types.size(), std::variant_size_v<block::Action>);
  for (const language::VerbSpec& spec : language::verbs()) {
    EXPECT_EQ(verbs.contains(std::string(spec.name)), categoryOf(spec.verb) == language::Category::Block) << spec.name;
  }
}

TEST(Checker, NamesOperands) {
  const Typed<block::Enter> enter("ENTER Beds,2,10,Away");
  EXPECT_EQ(enter.model.nameOf(enter->storage), "BEDS");
  EXPECT_EQ(constantValue(enter->units), 2);
  EXPECT_EQ(constantValue(enter->patience.time), 10);
  EXPECT_EQ(enter->patience.exit.id, 4);
  EXPECT_FALSE(Typed<block::Enter>("ENTER Beds")->patience.exit.present());
}

TEST(Checker, TurnsKeywordsIntoModes) {
  const Typed<block::Funavail> outage("FUNAVAIL Desk,RE,Away,,CO");
  EXPECT_EQ(outage->owner.outage, abi::Outage::Remove);
  EXPECT_EQ(outage->preempted.outage, abi::Outage::Continue);
  EXPECT_EQ(outage->waiting.outage, abi::Outage::Wait);
  EXPECT_EQ(Typed<block::Logic>("LOGIC R Lamp")->change, block::Logic::Change::Reset);
  EXPECT_TRUE(Typed<block::Preempt>("PREEMPT Desk,PR")->byPriority);
  EXPECT_FALSE(Typed<block::Preempt>("PREEMPT Desk")->byPriority);
  EXPECT_FALSE(Typed<block::Link>("LINK Line,LIFO")->ascending);
  EXPECT_TRUE(Typed<block::Link>("LINK Line,P$Due")->ascending);
  EXPECT_FALSE(Typed<block::Link>("LINK Line,PR")->ascending);
  EXPECT_FALSE(Typed<block::Write>("WRITE 1,1,,OFF")->inserts);

  const Typed<block::Alter> alter("ALTER GE Club,ALL,PR,2,Age,30");
  EXPECT_FALSE(alter->most.present());
  EXPECT_TRUE(alter->target.isPriority);
  EXPECT_EQ(alter.textOf(alter->test.attribute.parameter), "Age");
  EXPECT_EQ(alter->test.comparison, abi::Comparison::GreaterEqual);
}

TEST(Checker, GivesVerbsThatDoOneThingOneType) {
  EXPECT_TRUE(Typed<block::Assign>("MARK Born")->value.isAttribute(abi::Attribute::AC1));
  EXPECT_EQ(Typed<block::Assign>("SAVEVALUE Total-,1")->update, Operator::Subtract);
  EXPECT_EQ(Typed<block::Assign>("MSAVEVALUE Grid,1,2,3")->target.kind, Expression::Kind::Element);
  EXPECT_EQ(Typed<block::Test>("GATE SNF Beds")->condition.op, Operator::Equal);
  EXPECT_EQ(Typed<block::Generate>("ARRIVE 2,10,3")->interval.kind, Expression::Kind::ArrivalGap);
  EXPECT_EQ(constantValue(Typed<block::Generate>("ARRIVE 2,10,3")->limit), 10);
  EXPECT_FALSE(Typed<block::Transfer>("TRANSFER P,Back,1")->destination.isFixedEntity());
}

TEST(Checker, ListsOperandsInTheOrderWritten) {
  const Checked checked(around("FUNAVAIL Desk,RE,Away,Left,CO,Next,RE,Last"));
  std::vector<std::string> operands;
  for (const Expression& operand : checked.sound().block(2).operands()) operands.push_back(checked.textOf(operand));
  EXPECT_THAT(operands, ElementsAre("Desk", "Away", "Left", "Next", "Last"));
}

TEST(Checker, GivesEachDrawAPlaceInTheOrderWritten) {
  const Typed<block::Enter> enter("ENTER Beds,(DUniform(7,1,2)),(Exponential(4,0,1)),Away");
  EXPECT_THAT(enter.model.streamOfPlace, ElementsAre(7, 4));
  EXPECT_EQ(enter->units.place, 0);
  EXPECT_EQ(enter->patience.time.place, 1);
}

TEST(Checker, PointsAtTheOperandThatBreaksARule) {
  EXPECT_THAT(errorsIn("SEIZE"), ElementsAre("missing-operand[SEIZE]"));
  EXPECT_THAT(errorsIn("SEIZE Desk,10"), ElementsAre("operand-rule[10]"));
  EXPECT_THAT(errorsIn("PREEMPT Desk,,,,RE"), ElementsAre("operand-rule[RE]"));
  EXPECT_THAT(errorsIn("PREEMPT Desk,BU"), ElementsAre("wrong-word[BU]"));
  EXPECT_THAT(errorsIn("TRANSFER BOTH,Next,Away,2"), ElementsAre("operand-rule[2]"));
  EXPECT_THAT(errorsIn("TRANSFER ,Awya"), ElementsAre("undefined-label[Awya]"));
  EXPECT_THAT(errorsIn("GENERATE P1"), ElementsAre("no-transaction-yet[P1]"));
}

TEST(Checker, TypesCommands) {
  const Checked checked(
      "Grid MATRIX ,2,3\n INITIAL X$Total,UNSPECIFIED\n GENERATE 1\n TERMINATE 1\n START 5,NP\n CLEAR OFF\n RUN 9\n");
  const Statements& commands = checked.sound().commands;
  ASSERT_EQ(commands.size(), 5);
  EXPECT_EQ(commands[0].as<command::Matrix>()->dimensions.size(), 2);
  EXPECT_EQ(checked.textOf(*commands[0].defined()), "Grid");
  EXPECT_FALSE(commands[1].as<command::Initial>()->value.present());
  EXPECT_EQ(commands[1].defined(), nullptr);
  EXPECT_FALSE(commands[2].as<command::Start>()->prints);
  EXPECT_FALSE(commands[2].as<command::Start>()->last);
  EXPECT_FALSE(commands[3].as<command::Clear>()->zeroesValues);
  EXPECT_TRUE(commands[4].as<command::Run>()->last);
}

TEST(Checker, KeepsAStatementsOperandsApartFromThoseWithinIt) {
  const Checked checked("PROCEDURE Sign(Value) BEGIN IF (Value < 0) THEN RETURN -1; RETURN 1; END;\n" +
                        around("BUFFER"));
  std::vector<std::string> operands;
  forEachStatement(checked.sound().procedures[0].body, [&](const Statement& each) {
    EXPECT_EQ(each.operands().size(), 1);
    operands.push_back(checked.textOf(each.operands().front()));
  });
  EXPECT_THAT(operands, ElementsAre("Value < 0", "-1", "1"));
}

}  // namespace
}  // namespace qsc::model
